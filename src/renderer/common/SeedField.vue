<script setup lang="ts">
import { isPadded } from '#shared/seed';
import { notify } from './notices';
import { t } from './texts';

/** Holds `undefined` while blank, which asks for a fresh seed. */
const seed = defineModel<string | undefined>({ required: true });

function onInput(event: Event): void {
  seed.value = (event.target as HTMLInputElement).value || undefined;
}
</script>

<template>
  <label class="field">
    <span>{{ t.common.seed.label }}</span>
    <input
      class="input"
      size="10"
      :value="seed"
      :placeholder="t.common.seed.placeholder"
      :aria-description="t.common.seed.hint"
      :data-hint="t.common.seed.hint"
      @input="onInput"
      @change="seed && isPadded(seed) && notify(t.common.seed.padded(seed))"
    />
  </label>
</template>
