<script setup lang="ts">
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { attackWords } from '#shared/heroes/texts/character/attacks';
import { attackSection } from '#shared/heroes/texts/character/outline';
import PaperHeading from '../PaperHeading.vue';

const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const { title, aside } = attackSection(t, sheet);
const words = t.character.attack;
const rows = sheet.attacks.map((attack) => ({
  ...attackWords(t, attack),
  // The row above has said them.
  ...(attack.grip && { notes: '' }),
  hitMark: (attack.toHit ?? attack.save?.difficulty)?.overridden && '*',
  damageMark: attack.damage?.bonus.overridden && '*',
}));
</script>

<template>
  <PaperHeading :title="title" :aside="aside" />
  <table>
    <thead>
      <tr>
        <th v-for="column in [words.name, words.hit, words.damage, words.range]" :key="column">
          {{ column }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index">
        <td>
          <b>{{ row.name }}</b> <small>{{ row.notes }}</small>
        </td>
        <td>
          <b>{{ row.hit }}{{ row.hitMark }}</b>
        </td>
        <td>
          <b>{{ row.damage }}{{ row.damageMark }}</b> <small>{{ row.damageType }}</small>
        </td>
        <td>
          <small>{{ row.range }}</small>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table tr > :not(:first-child) {
  padding-left: 1.5mm;
}
td + td,
th {
  white-space: nowrap;
}
</style>
