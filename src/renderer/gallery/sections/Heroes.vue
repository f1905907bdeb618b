<script setup lang="ts">
import { CLASS_IDS } from '#shared/heroes/classes';
import { RACE_IDS } from '#shared/heroes/races';
import { heroFigure } from '../../heroes/figure/heroFigure';
import GalleryFigure from '../GalleryFigure.vue';

const rows = RACE_IDS.map((race) =>
  [undefined, ...CLASS_IDS].map((id) => ({
    label: id ?? race,
    figure: heroFigure({ id: `${race} ${id}`, race, class: id }),
  })),
);
</script>

<template>
  <div v-for="(heroes, row) in rows" :key="row" class="row">
    <GalleryFigure v-for="{ label, figure } in heroes" :key="label" :figure :label :height="145" />
  </div>
  <div class="row">
    <GalleryFigure
      v-for="({ figure }, index) in rows.flat()"
      :key="index"
      :figure
      crop="portrait"
      :height="44"
    />
  </div>
</template>
