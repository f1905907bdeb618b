<script setup lang="ts">
import { ROLES } from '#shared/battle/races';
import { RAIDER_IDS } from '#shared/outpost/raid/raiders';
import { figureOf } from '../../outpost/figures';
import GalleryFigure from '../GalleryFigure.vue';

const units = [
  ...RAIDER_IDS.map((raider) => ({ name: raider, who: { kind: 'raider', raider } as const })),
  ...ROLES.map((role) => ({ name: `militia: ${role}`, who: { kind: 'militia', role } as const })),
];
</script>

<template>
  <div v-for="height in [200, 110]" :key="height" class="row">
    <GalleryFigure
      v-for="{ name, who } in units"
      :key="name"
      :figure="figureOf(who, `${height}`)"
      :height
      :label="name"
    />
  </div>
</template>
