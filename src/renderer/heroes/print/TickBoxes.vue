<script setup lang="ts">
/** A box for each use. More than can be counted at a glance get a space to write in. */
defineProps<{ count: number }>();

const MOST_BOXES = 20;
</script>

<template>
  <span v-if="count <= MOST_BOXES" class="ticks"
    ><i v-for="box in Math.max(count, 0)" :key="box"
  /></span>
  <span v-else class="ticks"><i class="blank" /> / {{ count }}</span>
</template>

<style scoped>
.ticks {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.7mm;
}
i {
  width: 11px;
  height: 11px;
  border: 0.6pt solid var(--ink);
  border-radius: 0.5mm;
}
.blank {
  width: 16mm;
  height: 4.4mm;
}
</style>
