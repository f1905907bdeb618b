<script setup lang="ts">
import { clamp } from '#shared/clamp';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import { nameIn } from '#shared/heroes/hero';
import { identityFacts } from '#shared/heroes/texts/character/head';
import { titleOf } from '#shared/heroes/texts/character/sheet';
import HeroFigure from '../../figure/HeroFigure.vue';

const { t, sheet } = defineProps<{ t: CharacterTexts; sheet: FullSheet }>();

const name = nameIn(t.language, sheet.name);
/** In points. A long name is set smaller. */
const nameSize = clamp(800 / name.length, 12, 26);
</script>

<template>
  <header>
    <HeroFigure :appearance="sheet.appearance" class="portrait" />
    <div>
      <h2 :style="{ fontSize: `${nameSize}pt` }">{{ name }}</h2>
      <h3>{{ titleOf(t, sheet) }}</h3>
      <dl>
        <div v-for="{ label, text } in identityFacts(t, sheet)" :key="label">
          <dt>
            <small>{{ label }}</small>
          </dt>
          <dd>
            <b>{{ text }}</b>
          </dd>
        </div>
      </dl>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 5mm;
}
.portrait {
  width: 32mm;
  height: 32mm;
  margin: -5mm -2mm -2mm -1mm;
}
h2 {
  line-height: 1.05;
}
h3 {
  color: var(--accent);
  font-size: 13pt;
  font-weight: 600;
}
dl {
  display: flex;
  gap: 4mm;
  padding-top: 1.4mm;
}
dl div {
  display: flex;
  flex: auto;
  flex-direction: column-reverse;
  min-width: 22mm;
}
dt {
  border-top: var(--rule);
  line-height: 1.1;
}
</style>
