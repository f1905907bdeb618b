<script setup lang="ts">
import { computed } from 'vue';
import { LOSSES_TO_LOSE, ROUNDS } from '#shared/outpost/raid/board';
import type { Forecast, RaidView } from '#shared/outpost/raid/views';
import IconFlame from '~icons/lucide/flame';
import FarmArt from '../../art/farm/FarmArt.vue';
import { t } from '../../common/texts';
import type { Campaign } from './campaign';

/** The two things that end a raid: the rounds, and the losses. */
defineProps<{
  raid: RaidView;
  forecast: Forecast;
  stake?: Campaign['stake'];
}>();
const texts = computed(() => t.value.outpost.screen.meter);
</script>

<template>
  <div class="meter">
    <p class="plaque rounds" :data-hint="texts.roundsHint">
      <b>{{ raid.round === 0 ? texts.placing : texts.round(raid.round, ROUNDS) }}</b>
      <span v-if="raid.later > 0" class="small">{{ texts.later(raid.later) }}</span>
    </p>
    <p v-if="!raid.isDecisive" class="plaque" :data-hint="texts.lossesHint">
      <b>{{ texts.losses(Math.min(raid.losses, LOSSES_TO_LOSE), LOSSES_TO_LOSE) }}</b>
      <span
        v-for="loss in LOSSES_TO_LOSE"
        :key="loss"
        class="loss"
        :class="{
          lost: loss <= raid.losses,
          coming: loss > raid.losses && loss <= forecast.losses,
        }"
      >
        <IconFlame v-if="loss <= forecast.losses" aria-hidden="true" />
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
  min-height: 2.3rem;
  white-space: nowrap;
}
.rounds {
  flex-direction: column;
  align-items: start;
  justify-content: center;
  gap: 0;
}
.loss {
  margin-block: -0.1rem;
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
