<script setup lang="ts">
import { useView } from '../common/bridge';
import { t } from '../common/texts';

const shell = useView('shell');

/** In Russian typography, a line never starts with a dash. */
const withBoundDashes = (text: string): string => text.replaceAll(' —', '\u00a0—');
</script>

<template>
  <div class="rules prose selectable">
    <section v-for="{ title, points } in t[shell.game].help.rules" :key="title">
      <h3>{{ title }}</h3>
      <ul>
        <li v-for="point in points" :key="point">{{ withBoundDashes(point) }}</li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 1rem;
}
h3 {
  color: var(--accent);
}
ul {
  padding-left: 1.1rem;
  list-style: disc;
}
li {
  margin-top: 0.3rem;
}
</style>
