<script setup lang="ts">
import { SRD_NOTICE } from '#shared/common/credits';
import { localDice, rankOf, vitalsOf } from '#shared/heroes/texts/phrases';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';
import SheetAbilities from './SheetAbilities.vue';
import SheetChecks from './SheetChecks.vue';
import SheetHeader from './SheetHeader.vue';

/** The one sheet, for the screen and the PDF. The PDF's page has no bridge, so `t` is a prop. */
defineProps<{ sheet: Sheet; t: Texts }>();
</script>

<template>
  <article class="sheet">
    <SheetHeader :sheet="sheet" :t="t"><slot name="portrait" /></SheetHeader>
    <SheetAbilities :sheet="sheet" :t="t" />
    <dl class="vitals">
      <div v-for="{ label, value } in vitalsOf(t, sheet)" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
    <div class="body">
      <SheetChecks :sheet="sheet" :t="t" />
      <div class="boxes">
        <div v-for="title in t.heroes.sheet.tallies" :key="title" class="box tally">
          <h3>{{ title }}</h3>
        </div>
        <div v-for="title in t.heroes.sheet.boxes" :key="title" class="box">
          <h3>{{ title }}</h3>
          <div class="lines"><i v-for="line in 9" :key="line" /></div>
        </div>
      </div>
    </div>
    <div class="foot">
      <p class="provenance">
        <span>
          {{ localDice(t, t.heroes.methods[sheet.method]) }}
          <template v-if="sheet.seed !== undefined"
            >· <b>{{ t.heroes.sheet.seed(sheet.seed) }}</b></template
          >
        </span>
        <span>{{ t.heroes.sheet.total(sheet.total) }}, {{ rankOf(t, sheet) }}</span>
      </p>
      <p class="notice">
        <span lang="en">{{ SRD_NOTICE }}</span> {{ t.heroes.sheet.credit }}
      </p>
    </div>
  </article>
</template>

<style scoped>
.sheet {
  --sheet-ink: #26202b;
  --sheet-soft: #574f5e;
  --sheet-accent: #43399f;
  --sheet-line: #26202b45;
  --sheet-rule: #26202b1c;
  --sheet-tint: #43399f12;
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  gap: 0.9em;
  color: var(--sheet-ink);
  line-height: 1.25;
  /* A substituted glyph can lose its letter when text is copied out of a PDF. */
  font-variant-ligatures: none;
  text-rendering: geometricPrecision;
}
.sheet :deep(h3) {
  color: var(--sheet-accent);
  font-size: 1.2em;
}
.vitals {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5em;
}
.vitals div {
  display: grid;
  grid-template-rows: 1.9em auto;
  padding: 0.3em 0.2em;
  border-radius: 0.5em;
  background: var(--sheet-tint);
  text-align: center;
}
.vitals dt {
  align-self: center;
  color: var(--sheet-soft);
  font-size: 0.82em;
  line-height: 1.1;
}
.vitals dd {
  grid-row: 1;
  font: 700 1.7em/1.1 var(--font-heading);
}
.body {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(17em, 2fr) 3fr;
  gap: 1.1em;
}
.boxes {
  display: grid;
  grid-auto-rows: 1fr;
  gap: 0.6em;
}
.tally {
  min-height: 4.6em;
}
.box {
  display: grid;
  grid-template-rows: auto 1fr;
  padding: 0.4em 0.7em 0.5em;
  border: 1px solid var(--sheet-line);
  border-radius: 0.5em;
}
/* Ruled lines, of which as many show as there is room for. */
.lines {
  contain: strict;
}
.lines i {
  display: block;
  height: 1.75em;
  border-bottom: 1px solid var(--sheet-rule);
}
.foot {
  padding-top: 0.5em;
  border-top: 1px solid var(--sheet-accent);
}
.provenance {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 1em;
  font-size: 0.9em;
}
.provenance b {
  font-weight: 600;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice {
  margin-top: 0.5em;
  color: var(--sheet-soft);
  font-size: 0.66em;
  overflow-wrap: anywhere;
}
@container (width > 42em) {
  .vitals {
    grid-template-columns: repeat(6, minmax(0, 1fr));
  }
  .boxes {
    grid-template: auto / 1fr 1fr;
  }
  .box:not(.tally) {
    grid-column: 1 / -1;
  }
}
</style>
