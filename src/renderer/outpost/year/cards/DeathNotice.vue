<script setup lang="ts">
import { computed, ref } from 'vue';
import type { YearView } from '#shared/outpost/year/views';
import AppButton from '../../../common/AppButton.vue';
import { t } from '../../../common/texts';
import HeroRoll from './HeroRoll.vue';

/** Those whom the last raid killed. It stays until the next move. */
const { year } = defineProps<{ year: YearView }>();
const isPutAway = ref(false);
const fallen = computed(() => {
  const death = year.news.find(({ kind }) => kind === 'died');
  return year.graves.filter(({ diedOn }) => diedOn === death?.day);
});
</script>

<template>
  <section
    v-if="fallen.length > 0 && !isPutAway"
    class="mourning card"
    aria-labelledby="death-notice"
  >
    <h2 id="death-notice">{{ t.outpost.yearScreen.hero.mourning }}</h2>
    <HeroRoll :heroes="fallen" />
    <AppButton small @click="isPutAway = true">{{ t.common.actions.close }}</AppButton>
  </section>
</template>

<style scoped>
.mourning {
  position: absolute;
  top: 62%;
  left: 1%;
  display: grid;
  gap: 0.5rem;
  width: 28%;
  padding: 0.8rem 0.9rem;
  border-top: 0.3rem solid var(--ink);
  box-shadow: var(--shadow-high);
  translate: 0 -50%;
}
</style>
