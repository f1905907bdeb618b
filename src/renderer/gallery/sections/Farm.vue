<script setup lang="ts">
import { ANIMALS } from '../../art/farm/animals';
import { BUILDINGS } from '../../art/farm/buildings';
import FarmArt from '../../art/farm/FarmArt.vue';
import { GOODS } from '../../art/farm/goods';
import type { PictureId } from '../../art/farm/pictures';
import { GROWTHS, PLANTS } from '../../art/farm/plants';
import { RELICS } from '../../art/farm/relics';
import { SYMBOLS } from '../../art/farm/symbols';

const idsOf = (table: object): PictureId[] => Object.keys(table) as PictureId[];

const SHELVES = [
  { ids: idsOf(ANIMALS), size: 160 },
  { ids: idsOf(BUILDINGS), size: 185 },
  { ids: idsOf({ ...GOODS, ...SYMBOLS, ...RELICS }), size: 84 },
  { ids: idsOf({ ...GOODS, ...SYMBOLS, ...ANIMALS }), size: 26 },
];
</script>

<template>
  <div v-for="{ ids, size } in SHELVES" :key="size" class="row">
    <FarmArt v-for="id in ids" :id="id" :key="id" :width="size" :height="size" />
  </div>
  <div v-for="growth in GROWTHS" :key="growth" class="row">
    <FarmArt
      v-for="id in idsOf(PLANTS)"
      :id="id"
      :key="id"
      :growth="growth"
      width="110"
      height="110"
    />
  </div>
</template>
