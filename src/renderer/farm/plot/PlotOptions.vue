<script setup lang="ts">
import { computedAsync, type AsyncComputedOnCancel } from '@vueuse/core';
import { computed } from 'vue';
import type { Placement } from '#shared/farm/landViews';
import { at } from '#shared/lists';
import { request } from '../../common/bridge';
import { t } from '../../common/texts';
import FactList from '../FactList.vue';
import { toneOf } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import { meritOf } from '../land/marks';
import { outlookFacts } from '../land/plotFacts';
import { because, useFarm } from '../store';

/** What could go on these plots. Pointing at one shows it on the land. */
const { plots } = defineProps<{ plots: number[] }>();

const LONGEST_WAIT_MS = 50;

const farm = useFarm();
const hand = useHand();
const f = computed(() => t.value.farm);

async function placements(onCancel: AsyncComputedOnCancel): Promise<Placement[]> {
  const [all] = [plots, farm.view];
  // Every thing is tried on a copy of the farm, so the move that emptied the plot is drawn first.
  await new Promise((drawn) => {
    const wait = requestIdleCallback(drawn, { timeout: LONGEST_WAIT_MS });
    onCancel(() => cancelIdleCallback(wait));
  });
  const options = await request('farm.options', at(all, 0));
  if (!options.ok) return [];
  if (all.length === 1) return options.value;
  return Promise.all(
    options.value.map(async (option) => {
      const onAll = await request('farm.preview', { type: 'place', id: option.id, plots: all });
      return onAll.ok ? { id: option.id, plot: option.plot, ...onAll.value } : option;
    }),
  );
}
const answer = computedAsync(placements, []);

/** Without the assist they are in the order of how well the place suits them, not of what they earn. */
const options = computed(() => {
  const rank = (option: Placement): number =>
    farm.isAssisted ? (option.gain ?? 0) : meritOf(option, farm.view);
  const catches = (option: Placement): number => option.catches?.length ?? 0;
  return answer.value
    .filter(({ changes }) => changes.length > 0)
    .sort(
      (a, b) =>
        Number(!b.whyNot) - Number(!a.whyNot) ||
        catches(b) - catches(a) ||
        rank(b) - rank(a) ||
        a.cost - b.cost,
    );
});

function summaryOf({ id, daily, changes }: Placement): string {
  const { ripeIn, lastDay } = changes[0]?.thing ?? {};
  const { offer, workshop } = farm.wares.find((ware) => ware.id === id) ?? {};
  if (daily === undefined) return f.value.shop.payback((offer ?? workshop)?.paybackDays);
  return f.value.plot.option(daily, ripeIn, lastDay && lastDay - farm.view.day + 1 - (ripeIn ?? 0));
}

async function choose({ command }: Placement): Promise<void> {
  if (await farm.play(command)) hand.putDown();
}
</script>

<template>
  <ul v-if="options.length > 0" class="options" :aria-label="f.plot.options">
    <li v-for="option in options" :key="option.id">
      <button
        type="button"
        class="farm-option"
        :aria-disabled="option.whyNot && true"
        :aria-description="because(option.whyNot)"
        v-on="hand.trying(option.command)"
        @click="choose(option)"
      >
        <FarmPicture :id="option.id" :size="2.1" />
        <span class="name">
          <b>{{ f.names[option.id] }}</b>
          <b
            v-if="meritOf(option, farm.view) !== 0"
            class="small"
            :class="toneOf(meritOf(option, farm.view))"
          >
            {{ f.homestead.percent(meritOf(option, farm.view)) }}
          </b>
          <span class="small cost"><FarmPicture id="coin" /> {{ f.coins(option.cost) }}</span>
        </span>
        <span class="small soft prose">{{ summaryOf(option) }}</span>
        <FactList :facts="outlookFacts(option, farm.view, f, farm.isAssisted)" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
.options {
  display: grid;
  gap: 0.3rem;
}
/* Most of the list is below the panel's edge, and need not be laid out. */
.options > li {
  content-visibility: auto;
  contain-intrinsic-size: auto 3rem;
}
button {
  outline-offset: -2px;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: 0.5rem;
  padding: 0.3rem 0.5rem;
}
button > .picture {
  grid-row: span 3;
}
.name {
  display: flex;
  align-items: baseline;
  gap: 0.4rem;
}
.name > .small {
  white-space: nowrap;
}
.cost {
  margin-left: auto;
}
</style>
