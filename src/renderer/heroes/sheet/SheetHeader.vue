<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '#shared/clamp';
import { nameIn } from '#shared/heroes/hero';
import { backgroundOf } from '#shared/heroes/texts/phrases';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';
import HeroFigure from '../figure/HeroFigure.vue';

const { sheet, t } = defineProps<{ sheet: Sheet; t: Texts }>();

const name = computed(() => nameIn(t.language, sheet.name));
/** In em. A long name is set smaller, so that the sheet keeps to its page. */
const nameSize = computed(() => clamp(90 / name.value.length, 1.15, 2.4));

/** What the hero lacks is left as a line to write on. */
const facts = computed(() => {
  const { sheet: words, races, classes, sizes } = t.heroes;
  return [
    { label: words.race, value: sheet.race && races[sheet.race] },
    { label: words.class, value: sheet.class && classes[sheet.class] },
    { label: words.background, value: backgroundOf(t, sheet) },
    { label: words.level, value: '1' },
    { label: words.size, value: sheet.size && sizes[sheet.size] },
    { label: words.hitDie, value: sheet.hitDie && t.heroes.die + sheet.hitDie },
  ];
});
</script>

<template>
  <div class="header">
    <div class="portrait"><HeroFigure :appearance="sheet.appearance" /><slot /></div>
    <h2 :style="{ '--size': `${nameSize}em` }">{{ name }}</h2>
    <dl class="prose">
      <div v-for="{ label, value } in facts" :key="label">
        <dt>{{ label }}</dt>
        <dd :class="{ long: String(value).length > 30 }">{{ value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.5em 0.9em;
}
.portrait {
  position: relative;
  display: grid;
  width: 5em;
  /* The room above the head is for tall hats, which may reach into the page's margin. */
  margin-top: -1.2em;
  border-radius: 0.6em;
  background: radial-gradient(closest-side, #e9dcc0 92%, transparent 94%) bottom / 90% 90% no-repeat;
}
h2 {
  font-size: min(var(--size), 7cqw);
  line-height: 1.05;
  /* Alegreya's own space is so narrow that a PDF reader may take two words for one. */
  word-spacing: 0.14em;
  overflow-wrap: anywhere;
}
dl {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: minmax(0, 4fr) repeat(2, minmax(0, 3fr));
  gap: 0.3em 0.8em;
}
dl div {
  display: flex;
  flex-direction: column-reverse;
}
dt {
  border-top: 1px solid var(--sheet-line);
  color: var(--sheet-soft);
  font-size: 0.78em;
}
dd {
  min-height: 1.25em;
  font-weight: 600;
  overflow-wrap: anywhere;
}
.long {
  font-size: 0.7em;
}
@container (width > 42em) {
  .portrait {
    grid-row: span 2;
    width: 7.8em;
  }
  dl {
    grid-column: 2;
  }
}
</style>
