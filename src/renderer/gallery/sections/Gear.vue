<script setup lang="ts">
import type { Gear } from '#shared/heroes/look';
import type { Figure } from '../../art/figure/figure';
import { ARMOR_PARTS, WEAPON_PARTS } from '../../heroes/figure/gear';
import { heroFigure } from '../../heroes/figure/heroFigure';
import GalleryFigure from '../GalleryFigure.vue';

const ROWS = { mainHand: WEAPON_PARTS, armor: ARMOR_PARTS };

function wearing(slot: keyof Gear, id: string): Figure {
  return heroFigure({ id: id, gear: { hasShield: false, [slot]: id } });
}
</script>

<template>
  <div v-for="(parts, slot) in ROWS" :key="slot" class="row">
    <GalleryFigure
      v-for="(_, id) in parts"
      :key="id"
      :figure="wearing(slot, id)"
      :label="id"
      :height="200"
    />
  </div>
</template>
