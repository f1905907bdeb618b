<script setup lang="ts">
import { computed } from 'vue';
import { isOurs, LOSSES_TO_LOSE, ROUNDS } from '#shared/outpost/raid/board';
import type { Forecast, RaidView } from '#shared/outpost/raid/views';
import IconFlame from '~icons/lucide/flame';
import FarmArt from '../../art/farm/FarmArt.vue';
import { t } from '../../common/texts';
import { escapesOf } from '../scene/state';
import type { Campaign } from './campaign';

/** The two things that end a raid: the rounds, and the losses. */
const { raid, forecast } = defineProps<{
  raid: RaidView;
  forecast?: Forecast;
  stake?: Campaign['stake'];
}>();
const texts = computed(() => t.value.outpost.screen.meter);

const lost = computed(
  () =>
    raid.fields.flat().filter(({ isBurnt }) => isBurnt).length +
    (raid.outcome ? escapesOf(raid.outcome).length : 0),
);
const coming = computed(() => {
  if (!forecast || raid.outcome) return 0;
  const standing = raid.units.filter(
    ({ id, place }) => !isOurs(place) && !forecast.falls.includes(id),
  );
  return forecast.burns.length + (raid.round === ROUNDS ? standing.length : 0);
});
</script>

<template>
  <div class="meter">
    <p class="plaque" :data-hint="texts.roundsHint">
      <b>{{ raid.round === 0 ? texts.placing : texts.round(raid.round, ROUNDS) }}</b>
      <span v-if="raid.later > 0" class="later">{{ texts.later(raid.later) }}</span>
    </p>
    <p class="plaque" :data-hint="texts.lossesHint">
      <b>{{ texts.losses(Math.min(lost, LOSSES_TO_LOSE), LOSSES_TO_LOSE) }}</b>
      <span
        v-for="loss in LOSSES_TO_LOSE"
        :key="loss"
        class="loss"
        :class="{ lost: loss <= lost, coming: loss > lost && loss <= lost + coming }"
      >
        <IconFlame v-if="loss <= lost + coming" aria-hidden="true" />
      </span>
    </p>
    <p v-if="stake" class="plaque" role="img" :aria-label="stake.words" :data-hint="stake.words">
      <FarmArt id="hope" /> <b>{{ stake.figures }}</b>
    </p>
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  align-items: start;
  gap: 0.4rem;
}
p {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  height: 2.3rem;
  white-space: nowrap;
}
.later {
  font-size: var(--text-small);
}
.loss {
  display: grid;
  place-items: center;
  width: 1.55rem;
  height: 1.55rem;
  border: 2px solid #fff6;
  border-radius: 50%;
  font-size: 0.8rem;
}
.coming {
  border: 2px dashed #ffb347;
  color: #ffb347;
}
.lost {
  border-color: #fff;
  background: #d93a26;
}
</style>
