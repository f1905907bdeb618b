<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef, watch } from 'vue';
import type { Refused, Result } from '#shared/result';
import { explain } from '#shared/texts/index';
import { commitDrafts, commitSoon } from './drafts';
import { useMessage } from './messages';
import { report } from './notices';
import { t } from './texts';

/**
 * A text that is part of a game. What is typed reaches the game without waiting for Enter, so Save,
 * Export, the autosave and Quit all keep what is on screen. Give it a `key` for each thing it edits.
 */
const props = defineProps<{
  label: string;
  hideLabel?: boolean;
  multiline?: boolean;
  hint?: string;
  /** The text as the game has it. */
  value: string;
  /** Should use `request`: the field shows a refusal itself. */
  commit: (typed: string) => Promise<Result<unknown>>;
}>();
defineOptions({ inheritAttrs: false });

const typed = shallowRef(props.value);
const refused = shallowRef<Refused>();
const description = computed(() =>
  refused.value ? explain(t.value, refused.value.refusal) : props.hint,
);

/** The edits that the game has not answered. It tidies a text, but not under the player's fingers. */
let unanswered = 0;
let isWaiting = false;
let lastAnswer: Promise<unknown> = Promise.resolve();

function showGamesText(): void {
  typed.value = props.value;
  refused.value = undefined;
}

watch(
  () => props.value,
  () => unanswered === 0 && showGamesText(),
);

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value;
  if (!isWaiting) unanswered++;
  isWaiting = true;
  commitSoon(send);
}

function send(): void {
  isWaiting = false;
  lastAnswer = props.commit(typed.value).then((result) => {
    refused.value = result.ok ? undefined : result;
    unanswered--;
  });
}

/** The player has finished. A refused text stays, to be mended rather than typed again. */
async function finish(): Promise<void> {
  commitDrafts();
  await lastAnswer;
  if (unanswered > 0) return;
  if (refused.value) report(refused.value);
  if (!refused.value || typed.value.trim() === '') showGamesText();
}

useMessage('commitFields', async () => {
  await lastAnswer;
  if (refused.value) report(refused.value);
});
onBeforeUnmount(commitDrafts);
</script>

<template>
  <label class="field" :class="$attrs.class">
    <span :class="{ 'visually-hidden': hideLabel }">{{ label }}</span>
    <component
      :is="multiline ? 'textarea' : 'input'"
      v-bind="{ ...$attrs, class: 'input' }"
      :value="typed"
      :aria-invalid="refused !== undefined"
      :aria-description="description"
      :data-hint="description"
      @input="onInput"
      @change="finish"
    />
  </label>
</template>
