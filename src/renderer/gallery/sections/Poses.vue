<script setup lang="ts">
import type { Race, Role } from '#shared/battle/races';
import type { Pose } from '../../art/figure/poses';
import { unitFigure } from '../../battle/unitFigures';
import GalleryFigure from '../GalleryFigure.vue';

const MOMENTS = [0, 0.15, 0.3, 0.42, 0.5, 0.6, 0.75, 1];

const STRIPS: [Pose, Race, Role][] = [
  ['idle', 'orcs', 'mage'],
  ['run', 'elves', 'warrior'],
  ['strike', 'humans', 'warrior'],
  ['strike', 'orcs', 'warrior'],
  ['strike', 'undead', 'warrior'],
  ['strike', 'orcs', 'archer'],
  ['shoot', 'elves', 'archer'],
  ['shoot', 'humans', 'archer'],
  ['shoot', 'undead', 'mage'],
  ['cast', 'humans', 'mage'],
  ['flinch', 'undead', 'archer'],
  ['fall', 'humans', 'warrior'],
  ['fall', 'elves', 'mage'],
  ['cheer', 'orcs', 'warrior'],
];
</script>

<template>
  <div v-for="([pose, race, role], index) in STRIPS" :key="index" class="row">
    <GalleryFigure
      v-for="progress in MOMENTS"
      :key="progress"
      :figure="unitFigure(race, role, 'poses')"
      :pose
      :progress
      crop="whole"
      :height="185"
      :label="`${pose} ${progress}`"
    />
  </div>
</template>
