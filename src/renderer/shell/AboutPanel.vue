<script setup lang="ts">
import { SRD_NOTICE } from '#shared/common/credits';
import icon from '../../../resources/icon.svg';
import { useView } from '../common/bridge';
import { t } from '../common/texts';

const { versions } = useView('shell').value;
</script>

<template>
  <div class="about selectable">
    <div class="product">
      <img :src="icon" alt="" />
      <div>
        <h3>{{ t.common.appName }}</h3>
        <p>{{ t.common.about.tagline }}</p>
        <p class="soft small">{{ t.common.about.version(versions.app, versions.electron) }}</p>
        <p class="soft small">{{ t.common.about.licence }}</p>
      </div>
    </div>
    <p v-for="credit in t.common.about.credits" :key="credit" class="small">{{ credit }}</p>
    <p class="soft small" lang="en">{{ SRD_NOTICE }}</p>
  </div>
</template>

<style scoped>
.about {
  display: grid;
  gap: 0.5rem;
}
.product {
  display: flex;
  align-items: center;
  gap: 1rem;
  margin-bottom: 0.5rem;
}
img {
  width: 6.5rem;
}
h3 {
  font-size: 1.9rem;
}
</style>
