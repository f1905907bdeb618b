<script setup lang="ts">
import { paintLayers } from '../../art/paint';
import { APP_ICON, ICON_SIDE } from '../appIcon';

function iconAt(side: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  pen?.scale(side / ICON_SIDE, side / ICON_SIDE);
  if (pen) paintLayers(pen, APP_ICON);
  return canvas.toDataURL();
}

const FILES = { 'icon-256.png': iconAt(256), 'icon.png': iconAt(1024) };
</script>

<template>
  <div class="row">
    <figure v-for="side in [32, 64]" :key="side"><img :src="iconAt(side)" alt="" /></figure>
    <figure v-for="(picture, name) in FILES" :key="name">
      <img :src="picture" width="256" alt="" />
      <figcaption>
        <a :href="picture" :download="name">Save as resources/{{ name }}</a>
      </figcaption>
    </figure>
  </div>
</template>
