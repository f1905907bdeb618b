<script setup lang="ts">
import { computed, ref } from 'vue';
import { spellLevelName } from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconPrepare from '~icons/lucide/list-checks';
import IconOwn from '~icons/lucide/pencil';
import IconAdd from '~icons/lucide/plus';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { ALL_SPELL_LEVELS } from '../browser/facets';
import { prepareSearch, search } from '../browser/search';
import SearchField from '../browser/SearchField.vue';
import { open } from '../dialogs';
import type { CharacterView } from '../editing';
import FigureButton from '../FigureButton.vue';
import { addOwn } from '../own/ownEntries';
import SheetSection from '../SheetSection.vue';
import CastingFigures from './CastingFigures.vue';
import SpellCard from './SpellCard.vue';
import SpellRow from './SpellRow.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const words = computed(() => tc.value.editor.spells);
const casting = computed(() => hero.full.spellcasting);

const query = ref('');
const found = computed(() => search(hero.full.spells, query.value));
prepareSearch(hero.full.spells.map(({ term }) => term));

const levels = computed(() => {
  const { compare } = new Intl.Collator(tc.value.language);
  return ALL_SPELL_LEVELS.map((level) => ({
    level,
    slots: casting.value?.slots.find((slots) => slots.level === level),
    lines: found.value
      .filter((line) => line.level === level)
      .sort((a, b) => compare(nameOf(tc.value, a.term), nameOf(tc.value, b.term))),
  })).filter(({ slots, lines }) => lines.length > 0 || (slots && !query.value));
});

const shownId = ref<string>();
const shown = computed(
  () =>
    found.value.find(({ term }) => term.id === shownId.value) ??
    (query.value ? found.value[0] : levels.value.flatMap(({ lines }) => lines)[0]),
);
</script>

<template>
  <div class="spells">
    <CastingFigures v-if="casting" :casting="casting" />
    <div class="tools">
      <SearchField
        v-if="hero.full.spells.length > 0"
        v-model="query"
        @input="shownId = undefined"
      />
      <AppButton v-if="casting?.prepares" :icon="IconPrepare" @click="open({ kind: 'prepare' })">
        {{ words.prepare }}
      </AppButton>
      <AppButton :icon="IconAdd" :hint="words.learnHint" @click="open({ kind: 'learn' })">
        {{ words.learn }}
      </AppButton>
      <AppButton :icon="IconOwn" @click="addOwn(hero, 'spell')">
        {{ tc.editor.own.add.spell }}
      </AppButton>
    </div>
    <div v-if="shown" class="book">
      <div class="list">
        <SheetSection
          v-for="{ level, slots, lines } in levels"
          :key="level"
          :title="spellLevelName(tc, level)"
        >
          <template #actions>
            <FigureButton v-if="slots" class="slots" :figure="slots.max">
              <i v-for="slot in Math.min(slots.max.value, 9)" :key="slot" />
              {{ words.slots(slots.max.value) }}
            </FigureButton>
          </template>
          <ul>
            <SpellRow
              v-for="line in lines"
              :key="line.term.id"
              :hero="hero"
              :line="line"
              :shown="line === shown"
              @show="shownId = line.term.id"
            />
          </ul>
        </SheetSection>
      </div>
      <SpellCard :hero="hero" :line="shown" />
    </div>
    <p v-else class="nothing soft">{{ query ? tc.editor.browser.nothing : words.none }}</p>
  </div>
</template>

<style scoped>
.spells {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  height: 100%;
}
.tools {
  display: flex;
  justify-content: end;
  gap: 0.4em;
}
.tools > div {
  flex: 1;
}
.book {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
  gap: 0.6em;
  min-height: 0;
}
.list {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  overflow-y: auto;
  padding: 0.3em 0.5em 0 0;
}
.slots {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding-inline: 0.4em;
  font-size: 0.9em;
}
.slots i {
  width: 0.6em;
  height: 0.6em;
  background: var(--accent);
  rotate: 45deg;
}
.nothing {
  max-width: 30em;
  margin: auto;
  text-align: center;
}
</style>
