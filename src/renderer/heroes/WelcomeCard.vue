<script setup lang="ts">
import PipDie from './dice/PipDie.vue';

defineProps<{ title: string; text: string }>();

const DICE = [
  { value: 5, tilt: -14 },
  { value: 3, tilt: 7 },
  { value: 1, tilt: -5, dropped: true },
  { value: 6, tilt: 16 },
];
</script>

<template>
  <div class="welcome card">
    <div class="dice">
      <PipDie
        v-for="{ tilt, ...die } in DICE"
        :key="die.value"
        v-bind="die"
        :style="{ rotate: `${tilt}deg` }"
      />
    </div>
    <h2>{{ title }}</h2>
    <p class="soft">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.welcome {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.6rem;
  background: radial-gradient(closest-side, var(--accent-soft), var(--surface));
  text-align: center;
}
.dice {
  display: flex;
  gap: 1.4rem;
  margin-bottom: 1.6rem;
  font-size: 5rem;
}
h2 {
  font-size: 2.3rem;
}
p {
  max-width: 29rem;
  margin-bottom: 0.5rem;
  font-size: 1.1rem;
}
</style>
