<script setup lang="ts">
import GameFrame from '../common/GameFrame.vue';
</script>

<template>
  <GameFrame game="heroes" />
</template>
