<script setup lang="ts">
import { RACES, ROLES } from '#shared/battle/races';
import { unitFigure } from '../../battle/unitFigures';
import GalleryFigure from '../GalleryFigure.vue';

const units = RACES.flatMap((race) => ROLES.map((role) => ({ race, role })));

/** Close up, then as tall as in a small window, and as with fifty a side. */
const ROWS = [
  { height: 310, each: 1 },
  { height: 115, each: 3 },
  { height: 56, each: 3 },
];
</script>

<template>
  <div v-for="{ height, each } in ROWS" :key="height" class="row">
    <template v-for="{ race, role } in units" :key="race + role">
      <GalleryFigure
        v-for="seed in each"
        :key="seed"
        :figure="unitFigure(race, role, `${role} ${seed}`)"
        :height
        :label="each === 1 ? `${race}: ${role}` : undefined"
      />
    </template>
  </div>
</template>
