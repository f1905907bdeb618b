<script setup lang="ts">
import { computed, ref } from 'vue';
import { isWon } from '#shared/outpost/raid/events';
import type { RaidView } from '#shared/outpost/raid/views';
import IconBot from '~icons/lucide/bot';
import IconSkip from '~icons/lucide/fast-forward';
import IconRetreat from '~icons/lucide/flag';
import IconHint from '~icons/lucide/lightbulb';
import IconStop from '~icons/lucide/square';
import IconUndo from '~icons/lucide/undo-2';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { onUndo, useKeys } from '../../common/keys';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import type { Campaign } from './campaign';

/** What is done to the round as a whole. `idle` is how many defenders have no order yet. */
const { raid, idle, isRaidersTurn, campaign } = defineProps<{
  raid: RaidView;
  idle: number;
  isRaidersTurn: boolean;
  campaign?: Campaign;
}>();
const isAuto = defineModel<boolean>('isAuto', { required: true });
const emit = defineEmits<{ hint: [byKeyboard: boolean]; skip: [] }>();

const texts = computed(() => t.value.outpost.screen.round);
const question = ref<'retreat' | 'end'>();
const questions = computed(() => {
  const { retreat, end: rash } = texts.value;
  const peril = campaign?.peril && {
    question: t.value.outpost.yearScreen.raid.question,
    detail: campaign.peril,
  };
  return {
    retreat: { ...retreat, detail: campaign?.retreat ?? retreat.detail },
    end: { ...rash, ...(peril || {}) },
  };
});

function end(): void {
  isAuto.value = false;
  const { ending } = raid.forecast;
  // Ending a round cannot be undone, so one that throws the raid away is asked about.
  const isRash = idle > 0 && raid.round > 0 && ending !== undefined && !isWon(ending);
  if (isRaidersTurn) emit('skip');
  else if (isRash || campaign?.peril) question.value = 'end';
  else void send('outpost.endRound');
}

function confirm(): void {
  void send(question.value === 'end' ? 'outpost.endRound' : 'outpost.retreat');
  question.value = undefined;
}

function undo(): void {
  isAuto.value = false;
  void send('outpost.undo');
}

function askRetreat(): void {
  isAuto.value = false;
  question.value = 'retreat';
}

onUndo(undo);
useKeys({
  KeyZ: undo,
  KeyE: end,
  KeyH: () => emit('hint', true),
  KeyF: () => (isAuto.value = !isAuto.value),
  KeyR: askRetreat,
});
</script>

<template>
  <div class="round">
    <div>
      <AppButton v-if="isAuto" small :icon="IconSkip" @click="send('outpost.fightForMe', 'raid')">{{
        texts.toEnd
      }}</AppButton>
      <AppButton v-else small look="quiet" :icon="IconRetreat" @click="askRetreat">{{
        texts.retreat.button
      }}</AppButton>
      <AppButton
        small
        :look="isAuto ? undefined : 'quiet'"
        :icon="isAuto ? IconStop : IconBot"
        @click="isAuto = !isAuto"
      >
        {{ isAuto ? texts.stop : texts.auto }}
      </AppButton>
    </div>
    <div>
      <AppButton
        :icon="IconUndo"
        :label="texts.undo"
        :why-not="raid.canUndo ? undefined : texts.nothingToUndo"
        @click="undo"
      />
      <AppButton :icon="IconHint" @click="emit('hint', $event.detail === 0)">{{
        texts.hint
      }}</AppButton>
      <AppButton
        class="end"
        :look="idle === 0 || raid.round === 0 ? 'primary' : undefined"
        aria-keyshortcuts="E"
        @click="end"
      >
        {{
          isRaidersTurn ? texts.skip : raid.round === 0 ? texts.begin : t.outpost.raid.log.steps.end
        }}
      </AppButton>
    </div>
    <AppDialog
      v-if="question"
      :title="questions[question].question"
      :width="26"
      @close="question = undefined"
    >
      <p>{{ questions[question].detail }}</p>
      <template #actions>
        <AppButton autofocus @click="question = undefined">{{ t.common.actions.cancel }}</AppButton>
        <AppButton look="primary" @click="confirm">{{ questions[question].button }}</AppButton>
      </template>
    </AppDialog>
  </div>
</template>

<style scoped>
.round {
  display: grid;
  align-content: space-between;
}
.round > div {
  display: flex;
  justify-content: end;
  gap: 0.35rem;
}
.end {
  min-width: 10.5rem;
}
</style>
