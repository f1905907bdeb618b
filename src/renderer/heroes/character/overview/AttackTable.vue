<script setup lang="ts">
import { computed } from 'vue';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { attackWords } from '#shared/heroes/texts/character/attacks';
import { summaryOf } from '#shared/heroes/texts/character/terms';
import IconInHand from '~icons/lucide/hand';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import FigureButton from '../FigureButton.vue';
import SheetSection from '../SheetSection.vue';
import ChangeButton from './ChangeButton.vue';

const { sheet } = defineProps<{ sheet: FullSheet }>();
const store = useHeroes();

const words = computed(() => tc.value.character.attack);
const rows = computed(() =>
  sheet.attacks.map((attack) => ({
    ...attack,
    hit: attack.save?.difficulty ?? attack.toHit,
    text: attackWords(tc.value, attack),
  })),
);
const remarks = computed(() => {
  const { attacksPerAction, criticalFrom } = sheet;
  const said = [
    attacksPerAction > 1 && words.value.perAction(attacksPerAction),
    criticalFrom < 20 && words.value.criticalFrom(criticalFrom),
  ];
  return said.filter(Boolean).join(', ');
});
</script>

<template>
  <SheetSection :title="tc.character.headings.attacks">
    <template #actions>
      <span class="soft small">{{ remarks }}</span>
      <ChangeButton :part="tc.character.headings.attacks" @click="store.page = 'gear'" />
    </template>
    <table>
      <thead class="visually-hidden">
        <tr>
          <th v-for="column in ['name', 'hit', 'damage', 'range'] as const" :key="column">
            {{ words[column] }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, term, wielded, hit, damage, text } in rows" :key="id">
          <th scope="row" :data-hint="[text.notes, summaryOf(tc, term)].filter(Boolean).join('\n')">
            {{ text.name }}
            <IconInHand v-if="wielded" role="img" :aria-label="tc.character.item.inHand" />
          </th>
          <td><FigureButton v-if="hit" :figure="hit" :owner="term" :shown="text.hit" /></td>
          <td>
            <FigureButton v-if="damage" :figure="damage.bonus" :owner="term" :shown="text.damage" />
            <span class="soft aside">{{ text.damageType }}</span>
          </td>
          <td class="soft aside range">{{ text.range }}</td>
        </tr>
      </tbody>
    </table>
  </SheetSection>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0.12em 0.3em;
  line-height: 1.25;
  text-align: left;
}
tbody tr:nth-child(odd) {
  background: color-mix(in srgb, var(--accent) 5%, transparent);
}
th {
  font-weight: 500;
  overflow-wrap: anywhere;
}
th svg {
  color: var(--accent);
  font-size: 0.8em;
  vertical-align: -0.2em;
}
button {
  padding: 0.15em 0.3em;
  font-weight: 700;
  white-space: nowrap;
}
.aside {
  font-size: 0.86em;
}
.range {
  text-align: right;
}
</style>
