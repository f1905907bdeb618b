<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ShownYear } from '#shared/outpost/year/contract';
import AppButton from '../../../common/AppButton.vue';
import AppChoice from '../../../common/AppChoice.vue';
import AppDialog from '../../../common/AppDialog.vue';
import { useView } from '../../../common/bridge';
import { named } from '../../../common/options';
import { send } from '../../../common/send';
import { t } from '../../../common/texts';
import ChronicleText from './ChronicleText.vue';

const PAGES = ['chronicle', 'best', 'recent'] as const;

/** This year so far, and the years before it. */
const { year } = defineProps<{ year: ShownYear }>();
const runs = useView('outpost.runs');
const words = computed(() => t.value.outpost.yearScreen.records);
const names = computed(() => t.value.outpost.year.names);
const page = ref<(typeof PAGES)[number]>(year.isBlank || year.ending ? 'best' : 'chronicle');
</script>

<template>
  <AppDialog :title="words.title" :width="50">
    <div class="records">
      <AppChoice
        v-model="page"
        :label="words.title"
        :options="named(PAGES, words.pages)"
        hide-label
      />
      <template v-if="page === 'chronicle'">
        <p class="soft selectable">
          {{ t.outpost.year.story.title(names.sites[year.site], year.difficulty, year.seed) }}
        </p>
        <ChronicleText :chronicle="year.chronicle" />
        <AppButton @click="send('outpost.saveChronicle')"
          >{{ t.outpost.year.story.saveChronicle }}…</AppButton
        >
      </template>
      <p v-else-if="runs.played === 0" class="soft">{{ words.none }}</p>
      <template v-else>
        <p>{{ words.tally(runs.played, runs.won) }}</p>
        <table class="figures selectable">
          <thead>
            <tr>
              <th v-for="column in words.columns" :key="column" scope="col">{{ column }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(run, index) in runs[page]" :key="index">
              <td>{{ names.sites[run.site] }}, {{ run.difficulty }}</td>
              <td>{{ run.classes[0] && t.outpost.raid.names.classes[run.classes[0]] }}</td>
              <td>{{ run.ending === 'won' ? words.won : words.lost(run.day) }}</td>
              <td class="seed">{{ run.seed }}</td>
              <td>
                <b>{{ t.format.number(run.score) }}</b>
              </td>
            </tr>
          </tbody>
        </table>
      </template>
    </div>
  </AppDialog>
</template>

<style scoped>
.records {
  display: grid;
  align-content: start;
  justify-items: start;
  gap: 0.7rem;
  min-height: 20rem;
  overflow-wrap: anywhere;
}
.seed {
  max-width: 12rem;
}
</style>
