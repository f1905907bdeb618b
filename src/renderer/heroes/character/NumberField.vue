<script setup lang="ts">
import { readNumber } from '#shared/numbers';
import { ok, refuse, type Result } from '#shared/result';
import CommitField from '../../common/CommitField.vue';
import { commitDrafts } from '../../common/drafts';
import { report } from '../../common/notices';
import { t } from '../../common/texts';

/** A `CommitField` for a number. Left blank, it commits `undefined`. */
const props = defineProps<{
  label: string;
  value: number | undefined;
  min?: number;
  max: number;
  decimals?: number;
  commit: (value: number | undefined) => Promise<Result<unknown>>;
}>();
const emit = defineEmits<{ /** Enter was pressed on a number that the game took. */ enter: [] }>();

async function read(typed: string): Promise<Result<unknown>> {
  const { min = 0, max, decimals } = props;
  const text = typed.trim();
  if (text === '') return props.commit(undefined);
  const size = readNumber(text.replace(/^[-−+]/, ''), t.value.language, decimals);
  const value = size && /^[-−]/.test(text) ? -size : size;
  if (value !== undefined && value >= min && value <= max) return props.commit(value);
  return refuse(decimals ? 'heroes.notAWeight' : 'number.notInRange', { text, min, max });
}

let answer: Promise<Result<unknown>> = Promise.resolve(ok());
const send = (typed: string): typeof answer => (answer = read(typed));

async function onEnter(): Promise<void> {
  commitDrafts();
  const result = await answer;
  if (result.ok) emit('enter');
  else report(result);
}
</script>

<template>
  <CommitField
    :label="label"
    :value="value === undefined ? '' : t.format.number(value)"
    :commit="send"
    inputmode="numeric"
    @keydown.enter.prevent="onEnter"
  />
</template>
