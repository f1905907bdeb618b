<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { attackWords } from '#shared/heroes/texts/character/attacks';
import { namesOf } from '#shared/heroes/texts/character/terms';
import IconArmor from '~icons/lucide/shield';
import IconAttack from '~icons/lucide/sword';
import IconSpells from '~icons/lucide/wand-sparkles';
import { tc } from '../characterTexts';

/** What a complete member of the party brings to a fight. */
const { sheet } = defineProps<{ sheet: FullSheet }>();

const lines = computed(() => {
  const { attacks, items, worn, spells } = sheet;
  const best = attacks.find(({ wielded }) => wielded) ?? attacks[0];
  const attack = best && attackWords(tc.value, best);
  const armor = items.filter(({ term }) => term.id === worn.armor || term.id === worn.shield);
  const ready = spells.filter(({ status }) => status !== 'unprepared').toReversed();
  const names = (of: typeof armor | typeof ready): string =>
    namesOf(
      tc.value,
      of.map(({ term }) => term),
    );
  return [
    { icon: IconAttack, text: attack && `${attack.name} ${attack.hit}, ${attack.damage}` },
    { icon: IconArmor, text: names(armor) },
    { icon: IconSpells, text: names(ready) },
  ].filter(({ text }) => text);
});
</script>

<template>
  <div class="kit">
    <p v-for="({ icon, text }, row) in lines" :key="row" :data-hint="text">
      <component :is="icon" aria-hidden="true" /><span>{{ text }}</span>
    </p>
  </div>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 0.4em;
  font-size: 0.85em;
}
svg {
  color: var(--hue);
}
span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
