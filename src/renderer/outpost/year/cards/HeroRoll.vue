<script setup lang="ts">
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import { deedsText } from '#shared/outpost/texts/year/narrator';
import type { GraveView, HeroView } from '#shared/outpost/year/views';
import { t } from '../../../common/texts';
import { callingOf } from '../../fight/describe';
import WhoPicture from '../../WhoPicture.vue';
import SheetButton from './SheetButton.vue';

/** Heroes and their deeds: the dead, and at the year's end the living too. */
defineProps<{ heroes: (HeroView | GraveView)[] }>();
</script>

<template>
  <ul class="roll">
    <li v-for="(hero, index) in heroes" :key="index" :class="{ dead: 'diedOn' in hero }">
      <WhoPicture :who="hero.profile.who" />
      <p class="small">
        <b>{{ nameOf(t, hero.profile.who) }}.</b> {{ callingOf(hero.profile.who) }},
        {{ deedsText(t, hero) }}.
        <b v-if="'diedOn' in hero">{{
          t.outpost.yearScreen.hero.died(
            hero.diedOn,
            hero.by && t.outpost.raid.names.raiders[hero.by],
          )
        }}</b>
      </p>
      <SheetButton :hero />
    </li>
  </ul>
</template>

<style scoped>
.roll {
  display: grid;
  gap: 0.4rem;
}
li {
  display: grid;
  grid-template-columns: 2.8rem minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
}
p {
  line-height: 1.2;
  overflow-wrap: anywhere;
}
.dead .portrait {
  filter: grayscale(1);
}
</style>
