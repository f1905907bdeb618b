<script setup lang="ts">
import { ABILITIES } from '#shared/heroes/abilities';
import { nameIn } from '#shared/heroes/hero';
import type { PrintedHero } from '#shared/heroes/printing';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { lineageOf, signed } from '#shared/heroes/texts/phrases';
import HeroFigure from '../figure/HeroFigure.vue';

const { t, heroes } = defineProps<{ t: CharacterTexts; heroes: PrintedHero[] }>();

const { paper, headings } = t.character;

const rows = heroes.map(({ sheet, full }) => ({
  appearance: sheet.appearance,
  name: nameIn(t.language, sheet.name),
  lineage: `${lineageOf(t, sheet)} ${full?.level ?? ''}`,
  figures: [
    sheet.armorClass,
    sheet.hitpoints,
    signed(sheet.initiative),
    sheet.speed,
    sheet.passivePerception,
    full?.spellcasting?.save.value,
  ],
  saves: ABILITIES.map((ability) => sheet.abilities[ability]),
}));
</script>

<template>
  <h2>{{ paper.party }}</h2>
  <table>
    <thead>
      <tr>
        <th rowspan="2" colspan="2" />
        <th v-for="label in paper.partyColumns" :key="label" rowspan="2">{{ label }}</th>
        <th colspan="6">{{ headings.savingThrows }}</th>
        <th rowspan="2" class="blank">{{ paper.currentHitPoints }}</th>
      </tr>
      <tr>
        <th v-for="ability in ABILITIES" :key="ability">{{ t.heroes.abbreviations[ability] }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ appearance, name, lineage, figures, saves }, row) in rows" :key="row">
        <td class="face"><HeroFigure :appearance="appearance" crop="portrait" /></td>
        <td class="who">
          <b>{{ name }}</b><br /><small>{{ lineage }}</small>
        </td>
        <td v-for="(figure, column) in figures" :key="column" class="main">{{ figure ?? '—' }}</td>
        <td
          v-for="({ savingThrow, proficient }, column) in saves"
          :key="column"
          :class="{ proficient }"
        >
          {{ signed(savingThrow) }}
        </td>
        <td class="blank" />
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
h2 {
  border-bottom: 0.8pt solid var(--accent);
  font-size: 22pt;
}
table {
  margin-bottom: 1mm;
}
table :is(th, td) {
  padding: 0.3em 0.4em;
  overflow-wrap: normal;
  text-align: center;
  vertical-align: middle;
}
table .face {
  width: 3.6em;
  padding: 0;
}
.face svg {
  display: block;
  width: 3.1em;
  border-radius: 50%;
}
table .who {
  width: 46mm;
  padding-left: 0;
  overflow-wrap: anywhere;
  text-align: left;
}
.main {
  font: 700 1.6em/1 var(--font-heading);
}
.proficient {
  font-weight: 750;
}
.blank {
  width: 22mm;
  border-left: var(--rule);
}
</style>
