<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { ShownYear } from '#shared/outpost/year/contract';
import type { YearEnding } from '#shared/outpost/year/events';
import type { ScorePart } from '#shared/outpost/year/views';
import IconUnlocked from '~icons/lucide/lock-open';
import IconAnother from '~icons/lucide/rotate-ccw';
import IconSave from '~icons/lucide/scroll-text';
import IconKeep from '~icons/lucide/users';
import AppButton from '../../../common/AppButton.vue';
import { useView } from '../../../common/bridge';
import { send } from '../../../common/send';
import { t } from '../../../common/texts';
import HeroRoll from '../cards/HeroRoll.vue';
import ChronicleText from './ChronicleText.vue';

/** The score, what the year has unlocked, its heroes and its chronicle. */
const { year } = defineProps<{ year: ShownYear; ending: YearEnding }>();
defineEmits<{ another: [] }>();

const runs = useView('outpost.runs');
const words = computed(() => t.value.outpost.yearScreen.ending);
const story = computed(() => t.value.outpost.year.story);

const parts = computed(() =>
  Object.entries(year.score.parts)
    .filter(([, points]) => points > 0)
    .map(
      ([part, points]) =>
        `${t.value.outpost.year.names.score[part as ScorePart]} +${t.value.format.number(points)}`,
    )
    .join(' · '),
);
const isRecord = computed(() => {
  const [best] = runs.value.best;
  return runs.value.played > 1 && best?.seed === year.seed && best.score === year.score.total;
});
const unlocked = computed(() => {
  const { sites = [], difficulty = 0, classes = [] } = year.unlocked ?? {};
  const { outpost, format } = t.value;
  const callings = classes.map((id) => outpost.raid.names.classes[id].toLowerCase());
  return [
    ...sites.map((site) => words.value.site(outpost.year.names.sites[site])),
    ...(difficulty > 0 ? [words.value.difficulty(difficulty)] : []),
    ...(callings.length > 0 ? [words.value.classes(format.list(callings))] : []),
  ];
});
const whyNotKeep = computed(() => (year.areSurvivorsKept ? words.value.kept : undefined));

const scroll = useTemplateRef('scroll');
onMounted(() => document.activeElement?.closest('nav, [role=dialog]') ?? scroll.value?.focus());
</script>

<template>
  <section class="ending card" :class="{ won: ending === 'won' }" aria-labelledby="year-ending">
    <h2 id="year-ending">{{ story.endings[ending] }}</h2>
    <p class="score">
      <b>{{ story.total(year.score.total) }}</b>
      <span v-if="isRecord" class="badge">{{ words.record }}</span>
    </p>
    <div ref="scroll" class="scroll" tabindex="0" role="group" :aria-label="story.fileName">
      <p class="small soft">{{ parts }}</p>
      <ul v-if="unlocked.length > 0" class="unlocked">
        <li v-for="line in unlocked" :key="line"><IconUnlocked aria-hidden="true" /> {{ line }}</li>
      </ul>
      <HeroRoll :heroes="[...year.heroes, ...year.graves]" />
      <ChronicleText :chronicle="year.chronicle" />
      <p class="small soft selectable">
        {{ story.title(t.outpost.year.names.sites[year.site], year.difficulty, year.seed) }}
      </p>
    </div>
    <div class="ways">
      <AppButton small :icon="IconSave" @click="send('outpost.saveChronicle')"
        >{{ story.saveChronicle }}…</AppButton
      >
      <AppButton
        v-if="year.heroes.length > 0"
        small
        :icon="IconKeep"
        :why-not="whyNotKeep"
        @click="send('outpost.keepSurvivors')"
      >
        {{ words.keep }}
      </AppButton>
    </div>
    <AppButton look="primary" :icon="IconAnother" @click="$emit('another')">{{
      words.another
    }}</AppButton>
  </section>
</template>

<style scoped>
.ending {
  display: grid;
  grid-template: auto auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 0.5rem;
  border-top: 0.3rem solid var(--bad);
}
.won {
  border-top-color: var(--good);
}
.score {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  font-size: 1.25rem;
}
.scroll {
  position: relative;
  display: grid;
  gap: 0.7rem;
  margin-inline: -0.4rem;
  padding: 0.2rem 0.4rem;
  overflow-y: auto;
  outline-offset: -2px;
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.unlocked {
  padding: 0.4rem 0.6rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
.unlocked li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}
.ways > * {
  flex: auto;
}
</style>
