<script setup lang="ts">
import { computed } from 'vue';
import type { Profile } from '#shared/outpost/raid/views';
import { abilityName, describeAbility, describePerk } from '#shared/outpost/texts/raid/describe';
import { nameOf } from '#shared/outpost/texts/raid/narrator';
import { t } from '../../common/texts';
import { callingOf } from '../fight/describe';
import WhoPicture from '../WhoPicture.vue';

/** A hero as a raid sees them. The slot is for the row's button. */
const { hero } = defineProps<{ hero: Profile }>();
const perks = computed(() =>
  hero.perks
    .map(
      (perk) =>
        `${t.value.outpost.raid.names.perks[perk]}. ${describePerk(t.value, perk, hero.might)}`,
    )
    .join(' '),
);
</script>

<template>
  <li class="candidate">
    <WhoPicture :who="hero.who" />
    <div :data-hint="perks || undefined">
      <p class="name">
        <b>{{ nameOf(t, hero.who) }}</b>
        <span class="small soft"
          >{{ callingOf(hero.who) }}, {{ t.outpost.screen.camp.hp(hero.hp) }}</span
        >
      </p>
      <p class="small ability">
        <b>{{ abilityName(t, hero.who) }}.</b> {{ describeAbility(t, hero) }}
      </p>
    </div>
    <slot />
  </li>
</template>

<style scoped>
.candidate {
  display: grid;
  grid-template-columns: 3.4rem minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.6rem;
}
.name {
  display: flex;
  align-items: baseline;
  gap: 0.5rem;
  white-space: nowrap;
}
.name b {
  overflow: hidden;
  text-overflow: ellipsis;
}
.ability {
  line-height: 1.2;
}
.ability b {
  color: var(--accent);
}
</style>
