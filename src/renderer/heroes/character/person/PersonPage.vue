<script setup lang="ts">
import { computed } from 'vue';
import { MAX_PERSONALITY_TRAITS } from '#shared/heroes/character/limits';
import type { Line, Person } from '#shared/heroes/character/model';
import { ALIGNMENTS } from '#shared/heroes/srd/alignments';
import type { PersonalityTraitId } from '#shared/heroes/srd/personality';
import type { Result } from '#shared/result';
import CommitField from '../../../common/CommitField.vue';
import { tc } from '../../characterTexts';
import LookButton from '../../figure/LookButton.vue';
import { change, commit, type CharacterView } from '../editing';
import HeroPortrait from '../HeroPortrait.vue';
import SheetSection from '../SheetSection.vue';
import PersonLine from './PersonLine.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const headings = computed(() => tc.value.character.headings);
const tables = computed(() => tc.value.srd.personality);
const person = computed(() => hero.full.person);
const traits = computed(() =>
  Array.from(
    { length: MAX_PERSONALITY_TRAITS },
    (_, n) => person.value.traits?.[n] ?? { text: '' },
  ),
);

const set = (part: Person): Promise<Result<unknown>> =>
  commit(hero, { kind: 'person', person: part });
const setTrait = (place: number, line: Line<PersonalityTraitId>): Promise<Result<unknown>> =>
  set({ traits: traits.value.with(place, line) });
</script>

<template>
  <div class="person">
    <div class="column">
      <HeroPortrait class="portrait" :sheet="hero.full" whole
        ><LookButton :appearance="hero.full.appearance"
      /></HeroPortrait>
      <SheetSection :title="headings.alignment">
        <div class="alignments">
          <button
            v-for="alignment in ALIGNMENTS"
            :key="alignment"
            type="button"
            :aria-pressed="alignment === person.alignment"
            @click="change(hero, { kind: 'person', person: { alignment } })"
          >
            {{ tc.srd.alignments[alignment] }}
          </button>
        </div>
      </SheetSection>
    </div>
    <div class="column">
      <PersonLine
        v-for="(line, place) in traits"
        :key="place"
        :label="tc.editor.person.trait(place + 1)"
        :table="tables.traits"
        :line="line"
        :commit="(trait) => setTrait(place, trait)"
      />
      <PersonLine
        :label="headings.ideal"
        :table="tables.ideals"
        :line="person.ideal"
        :commit="(ideal) => set({ ideal })"
      />
      <PersonLine
        :label="headings.bond"
        :table="tables.bonds"
        :line="person.bond"
        :commit="(bond) => set({ bond })"
      />
      <PersonLine
        :label="headings.flaw"
        :table="tables.flaws"
        :line="person.flaw"
        :commit="(flaw) => set({ flaw })"
      />
      <CommitField
        class="notes"
        multiline
        :label="headings.notes"
        :value="person.notes ?? ''"
        :placeholder="tc.editor.person.notes"
        :commit="(notes) => set({ notes })"
      />
    </div>
  </div>
</template>

<style scoped>
.person {
  display: grid;
  grid-template-columns: 20em minmax(0, 1fr);
  gap: 1.3em;
}
.column {
  display: flex;
  flex-direction: column;
  gap: 0.45em;
}
.portrait {
  align-self: center;
  margin-block: 0.1em;
  font-size: 3.4em;
}
.alignments {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.25em;
}
.alignments button {
  min-height: 3.4em;
  padding: 0.2em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-size: 0.84em;
  line-height: 1.15;
}
.alignments button:hover {
  background: var(--accent-soft);
}
.alignments button[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}
.notes {
  flex: 1;
  grid-template-rows: auto 1fr;
}
.notes :deep(textarea) {
  min-height: 6em;
  padding-block: 0.4em;
  field-sizing: content;
  resize: none;
}
</style>
