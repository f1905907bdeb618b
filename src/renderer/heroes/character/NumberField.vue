<script setup lang="ts">
import { readNumber } from '#shared/numbers';
import { refuse, type Result } from '#shared/result';
import CommitField from '../../common/CommitField.vue';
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

async function read(typed: string): Promise<Result<unknown>> {
  const { min = 0, max, decimals } = props;
  const text = typed.trim();
  if (text === '') return props.commit(undefined);
  const size = readNumber(text.replace(/^[-−+]/, ''), t.value.language, decimals);
  const value = size && /^[-−]/.test(text) ? -size : size;
  if (value !== undefined && value >= min && value <= max) return props.commit(value);
  return refuse(decimals ? 'heroes.notAWeight' : 'number.notInRange', { text, min, max });
}
</script>

<template>
  <CommitField
    :label="label"
    :value="value === undefined ? '' : t.format.number(value)"
    :commit="read"
    inputmode="numeric"
  />
</template>
