<script setup lang="ts">
import { SRD_NOTICE } from '#shared/common/credits';

/** The SRD's notice comes with a `credit`. */
defineProps<{ title?: string; page?: string; credit?: string }>();
</script>

<template>
  <footer>
    <p v-if="title" class="running">
      <span>{{ title }}</span>
      <span class="page">{{ page }}</span>
    </p>
    <p v-if="credit" class="credits">
      <span lang="en">{{ SRD_NOTICE }}</span> {{ credit }}
    </p>
  </footer>
</template>

<style scoped>
footer {
  padding-top: 2mm;
  color: var(--ink-soft);
}
.running {
  display: grid;
  grid-template-columns: 1fr 14mm;
  padding-top: 0.8mm;
  border-top: 0.5pt solid var(--ink);
  font-size: 7pt;
}
.page {
  text-align: right;
}
.credits {
  font-size: 5.2pt;
  line-height: 1.2;
}
</style>
