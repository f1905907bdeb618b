<script setup lang="ts">
import { computed } from 'vue';
import { abilityName, describeAbility, describePerk } from '#shared/outpost/texts/raid/describe';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import { deedsText } from '#shared/outpost/texts/year/narrator';
import { RELICS } from '#shared/outpost/year/relics';
import type { Figure, HeroView } from '#shared/outpost/year/views';
import { capitalize } from '#shared/texts/grammar';
import { t } from '../../../common/texts';
import { callingOf } from '../../fight/describe';
import WhoPicture from '../../WhoPicture.vue';
import HeroDice from './HeroDice.vue';
import SheetButton from './SheetButton.vue';

/** Who a hero is: of the company, or a guest of the tavern. */
const { hero } = defineProps<{ hero: Figure | HeroView; tumbling?: boolean }>();
const words = computed(() => t.value.outpost.yearScreen.hero);

const gifts = computed(() => {
  const { profile } = hero;
  const perks = profile.perks
    .filter((perk) => !(perk in RELICS))
    .map((perk) => ({
      name: t.value.outpost.raid.names.perks[perk],
      text: describePerk(t.value, perk, profile.might),
    }));
  return [
    { name: abilityName(t.value, profile.who), text: describeAbility(t.value, profile) },
    ...perks,
  ];
});
</script>

<template>
  <div class="facts">
    <div class="head">
      <WhoPicture :who="hero.profile.who" />
      <div>
        <h3>{{ nameOf(t, hero.profile.who) }}</h3>
        <p class="small soft">{{ words.calling(callingOf(hero.profile.who), hero.level) }}</p>
        <p class="small">
          <b>{{ words.figures(hero.profile.hp, hero.profile.attack, hero.profile.might) }}</b>
        </p>
      </div>
      <SheetButton :hero />
    </div>
    <HeroDice :sheet="hero.sheet" :tumbling />
    <p class="small gifts">
      {{ hero.profile.reach === 'melee' ? words.close : words.far }}
      <span v-for="{ name, text } in gifts" :key="name">
        <b>{{ name }}.</b> {{ text }}
      </span>
    </p>
    <p v-if="'deeds' in hero" class="small soft">
      {{ capitalize(deedsText(t, hero)) }}.
      {{ hero.raidsToLevel ? words.toLevel(hero.raidsToLevel) : '' }}
    </p>
  </div>
</template>

<style scoped>
.facts {
  display: grid;
  align-content: start;
  gap: 0.45rem;
}
.head {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.6rem;
}
h3 {
  overflow: hidden;
  text-overflow: ellipsis;
}
.gifts {
  display: grid;
  gap: 0.15rem;
  line-height: 1.25;
}
.gifts b {
  color: var(--accent);
}
</style>
