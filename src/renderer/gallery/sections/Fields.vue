<script setup lang="ts">
import { backdropOf, FIELDS, type FieldId } from '../../art/fields/fields';
import GalleryCanvas from '../GalleryCanvas.vue';

const LAND = { width: 1240, height: 680, horizon: 250, variant: 1 };
const ids = Object.keys(FIELDS) as FieldId[];
</script>

<template>
  <div class="row">
    <figure v-for="id in ids" :key="id">
      <GalleryCanvas
        :picture="{ backdrop: backdropOf(id, LAND), sprites: FIELDS[id].life(LAND, 0) }"
        :scale="0.6"
      />
      <figcaption>{{ id }}</figcaption>
    </figure>
  </div>
</template>
