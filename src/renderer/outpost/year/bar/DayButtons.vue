<script setup lang="ts">
import { computed } from 'vue';
import { HOPE_COST } from '#shared/outpost/year/rules';
import type { YearView } from '#shared/outpost/year/views';
import IconOn from '~icons/lucide/fast-forward';
import IconAdvice from '~icons/lucide/lightbulb';
import IconWait from '~icons/lucide/moon';
import IconRaid from '~icons/lucide/swords';
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../../../common/AppButton.vue';
import { onUndo, useKeys } from '../../../common/keys';
import { send } from '../../../common/send';
import { t } from '../../../common/texts';
import { advice, askAdvice, take, whyNot } from '../moves';
import RelicShelf from './RelicShelf.vue';

const { year } = defineProps<{ year: YearView }>();
const words = computed(() => t.value.outpost.yearScreen.bar);
const isRaidDay = computed(() => year.raids.some(({ day, result }) => day === year.day && !result));

const onward = computed(() => {
  const { day, next, warnings } = year;
  if (isRaidDay.value) return words.value.toArms;
  if (next.refusal) return words.value.goOn;
  const isHungry = warnings.some((warning) => warning.kind === 'hunger' && warning.day === day);
  return isHungry ? words.value.goHungry(HOPE_COST.hunger) : words.value.until(next.until);
});

function toggleAdvice(): void {
  if (advice.value) advice.value = undefined;
  else void askAdvice();
}

const undo = (): unknown => send('outpost.takeBack');
onUndo(undo);
// Not the raid's E, or one press too many at the end of a raid would pass the days unseen.
useKeys({
  KeyN: () => take(year.next),
  KeyW: () => isRaidDay.value || take(year.wait),
  KeyZ: undo,
  KeyH: toggleAdvice,
  KeyD: () => advice.value && take(advice.value),
});
</script>

<template>
  <div class="buttons">
    <div>
      <RelicShelf :relics="year.relics" />
      <AppButton
        v-if="!isRaidDay"
        small
        look="quiet"
        :icon="IconWait"
        :why-not="whyNot(year.wait)"
        @click="take(year.wait)"
      >
        {{ words.wait }}
      </AppButton>
    </div>
    <div>
      <AppButton
        :icon="IconUndo"
        :label="words.undo"
        :why-not="year.canUndo ? undefined : words.nothingToUndo"
        @click="undo"
      />
      <AppButton :icon="IconAdvice" :aria-pressed="advice !== undefined" @click="toggleAdvice">
        {{ words.advice }}
      </AppButton>
      <AppButton
        class="next"
        look="primary"
        aria-keyshortcuts="N"
        :icon="isRaidDay ? IconRaid : IconOn"
        :why-not="whyNot(year.next)"
        @click="take(year.next)"
      >
        {{ onward }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-template-rows: 1fr auto;
  gap: 0.4rem;
}
.buttons > div {
  display: flex;
  align-items: center;
  gap: 0.35rem;
}
.next {
  flex: 1;
  min-width: 11rem;
}
</style>
