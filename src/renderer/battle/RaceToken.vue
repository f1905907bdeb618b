<script setup lang="ts">
import type { Race, Role } from '#shared/battle/races';
import UnitPicture from './UnitPicture.vue';

/** A small portrait on its race's colour, sized by the text around it. It is only a picture. */
const { kind = 'warrior', seed = '' } = defineProps<{ race: Race; kind?: Role; seed?: string }>();
</script>

<template>
  <UnitPicture
    class="token"
    :data-race="race"
    :race="race"
    :kind="kind"
    :seed="seed"
    crop="portrait"
  />
</template>

<style scoped>
.token {
  width: 1.9em;
  height: 1.9em;
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--race-deep) 55%, #fff6e2);
}
</style>
