<script setup lang="ts">
import { computed, useId } from 'vue';
import type { LookSlot } from '#shared/heroes/look';
import { t } from '../../common/texts';

/** The options for one part of a look, as small pictures. The slot draws each. */
const { part } = defineProps<{ part: LookSlot; chosen?: string }>();
const emit = defineEmits<{ choose: [option: string] }>();
const id = useId();

const names = computed<Record<string, string>>(() => t.value.heroes.look.options[part]);
</script>

<template>
  <div role="radiogroup" :aria-labelledby="id">
    <p class="small">
      <b :id="id">{{ t.heroes.look.slots[part] }}</b>
      <span class="soft" aria-hidden="true">{{ chosen && names[chosen] }}</span>
    </p>
    <div class="options">
      <label v-for="(name, option) in names" :key="option" :data-hint="name">
        <input
          type="radio"
          :name="id"
          :aria-label="name"
          :checked="option === chosen"
          @change="emit('choose', option)"
        />
        <slot :option="option" />
      </label>
    </div>
  </div>
</template>

<style scoped>
p {
  display: flex;
  gap: 0.5em;
  margin-bottom: 0.3rem;
}
.options {
  display: flex;
  gap: 0.4rem;
}
label {
  position: relative;
  display: grid;
  overflow: hidden;
  border-radius: var(--radius);
  background: light-dark(var(--surface-sunken), #b3aac6);
  box-shadow: 0 0 0 1px var(--line-strong);
}
label:hover {
  box-shadow: 0 0 0 2px var(--line-strong);
}
label:has(:checked) {
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--accent);
}
label:has(:focus-visible) {
  outline: 2px solid var(--ink);
  outline-offset: 4px;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
