<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Candidate } from '#shared/outpost/raid/contract';
import IconIn from '~icons/lucide/check';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import CandidateRow from './CandidateRow.vue';

/** The slot is a hero's button, where that is not to join the skirmish's squad. */
const roster = useView('outpost.roster');
const squad = useView('outpost.squad');
const texts = computed(() => t.value.outpost.screen.roster);
const query = ref('');
const isListed = ref(false);

const isIn = ({ id }: Candidate): boolean => squad.value.some((hero) => hero.id === id);

watch(query, async () => (isListed.value = (await send('outpost.searchRoster', query.value)).ok), {
  immediate: true,
});
</script>

<template>
  <AppDialog :title="texts.title" :width="40">
    <div class="roster">
      <input
        v-model="query"
        class="input"
        type="search"
        maxlength="200"
        autofocus
        :aria-label="texts.search"
        :placeholder="texts.search"
      />
      <ul v-if="roster.heroes.length > 0">
        <CandidateRow v-for="hero in roster.heroes" :key="hero.id" :hero>
          <slot :hero>
            <AppButton
              small
              :icon="isIn(hero) ? IconIn : IconAdd"
              :look="isIn(hero) ? 'primary' : undefined"
              @click="send(isIn(hero) ? 'outpost.dismiss' : 'outpost.enlist', hero.id)"
            >
              {{ isIn(hero) ? texts.enlisted : texts.enlist }}
            </AppButton>
          </slot>
        </CandidateRow>
      </ul>
      <p v-else-if="isListed" class="soft">{{ query ? texts.noMatch : texts.empty }}</p>
      <p v-if="roster.more > 0" class="soft small">{{ texts.more(roster.more) }}</p>
    </div>
  </AppDialog>
</template>

<style scoped>
.roster,
ul {
  display: grid;
  gap: 0.6rem;
}
</style>
