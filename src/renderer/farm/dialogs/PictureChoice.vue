<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue';
import type { PictureId } from '../../art/farm/pictures';
import FarmPicture from '../FarmPicture.vue';

/** Radio buttons drawn as cards. */
defineProps<{
  label: string;
  options: { value: Value; picture: PictureId; title: string; text: string; badge?: string }[];
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend class="soft small">{{ label }}</legend>
    <div class="cards">
      <label v-for="option in options" :key="option.value">
        <input v-model="chosen" type="radio" :name="name" :value="option.value" />
        <span class="title">
          <FarmPicture :id="option.picture" :size="2.6" />
          <b>{{ option.title }}</b>
        </span>
        <span class="soft small prose">{{ option.text }}</span>
        <span v-if="option.badge" class="badge">{{ option.badge }}</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.6rem;
  margin-top: 0.2rem;
}
label {
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr auto;
  justify-items: start;
  gap: 0.3rem;
  padding: 0.6rem 0.7rem;
  border: 2px solid var(--line);
  border-radius: var(--radius-large);
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--accent);
}
input {
  position: absolute;
  top: 0.5rem;
  right: 0.4rem;
}
.title {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding-right: 1rem;
  line-height: 1.2;
}
</style>
