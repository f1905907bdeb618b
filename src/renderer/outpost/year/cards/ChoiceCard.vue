<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { abilityName, describeAbility, describePerk } from '#shared/outpost/texts/raid/describe';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import { describeBoon } from '#shared/outpost/texts/year/describe';
import { RELICS } from '#shared/outpost/year/relics';
import type { YearView } from '#shared/outpost/year/views';
import { t } from '../../../common/texts';
import WhoPicture from '../../WhoPicture.vue';
import { recapOf } from '../bar/recap';
import type { Row } from '../place/sights';
import OfferRow from './OfferRow.vue';
import { moveAmongRows } from './rowKeys';

/** What must be chosen before the days go on: a relic, and then each hero's upgrade. */
const { year } = defineProps<{ year: YearView }>();
const card = useTemplateRef('card');

/** The bar says the same, but its warnings may have pushed it out of sight. */
const aftermath = computed(
  () => year.news.some(({ kind }) => kind === 'raid') && recapOf(t.value, year.news),
);
const pupil = computed(() =>
  year.spoils.length > 0 ? undefined : year.heroes.find(({ learn }) => learn.length > 0),
);
const title = computed(() => {
  const { relic, upgrade } = t.value.outpost.yearScreen.choice;
  const hero = pupil.value;
  return hero ? upgrade(nameOf(t.value, hero.profile.who), hero.level + 1) : relic;
});
const rows = computed((): Row[] => {
  const hero = pupil.value;
  if (hero) {
    return hero.learn.map((offer) => ({
      offer,
      name: t.value.outpost.raid.names.perks[offer.upgrade],
      detail: describePerk(t.value, offer.upgrade, hero.profile.might),
      picture: 'star',
    }));
  }
  return year.spoils.map((offer) => ({
    offer,
    name: t.value.outpost.year.names.relics[offer.relic],
    detail: describeBoon(t.value, RELICS[offer.relic]),
    picture: offer.relic,
  }));
});

// The card takes the focus, and not a row: one Enter too many must not choose.
watch([card, title], () => document.querySelector('[role=dialog]') ?? card.value?.focus(), {
  flush: 'post',
});
</script>

<template>
  <section
    ref="card"
    class="choice card"
    tabindex="-1"
    :aria-label="title"
    @keydown="moveAmongRows"
  >
    <p v-if="aftermath" class="small soft" aria-hidden="true">{{ aftermath }}</p>
    <div class="head">
      <WhoPicture v-if="pupil" :who="pupil.profile.who" />
      <h2>{{ title }}</h2>
    </div>
    <p v-if="pupil" class="small">
      <b>{{ abilityName(t, pupil.profile.who) }}.</b> {{ describeAbility(t, pupil.profile) }}
    </p>
    <OfferRow v-for="row in rows" :key="row.offer.line" :row />
  </section>
</template>

<style scoped>
.choice {
  --picture: 3.4rem;
  position: absolute;
  top: 56%;
  right: 1.2rem;
  display: grid;
  gap: 0.45rem;
  width: 40%;
  max-width: 32rem;
  max-height: 86%;
  overflow-y: auto;
  padding: 0.8rem 0.9rem;
  border-top: 0.3rem solid var(--accent);
  outline: 0;
  box-shadow: var(--shadow-high);
  translate: 0 -50%;
}
.head {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  overflow-wrap: anywhere;
}
h2 {
  text-wrap: balance;
}
.head .portrait {
  width: 3.4rem;
}
</style>
