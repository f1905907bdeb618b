<script setup lang="ts">
import { computed } from 'vue';
import { diceText } from '#shared/heroes/texts/character/measures';
import { proficiencyFacts, senseFacts } from '#shared/heroes/texts/character/sheet';
import { nameOf, resourceNameOf, textOf } from '#shared/heroes/texts/character/terms';
import { tc } from '../../characterTexts';
import { useHeroes } from '../../store';
import type { CharacterView } from '../editing';
import FigureButton from '../FigureButton.vue';
import SheetSection from '../SheetSection.vue';
import AbilityShields from './AbilityShields.vue';
import AttackTable from './AttackTable.vue';
import ChangeButton from './ChangeButton.vue';
import SkillList from './SkillList.vue';
import VitalFigures from './VitalFigures.vue';

const { hero } = defineProps<{ hero: CharacterView }>();
const store = useHeroes();

const sheet = computed(() => hero.full);
const headings = computed(() => tc.value.character.headings);
const facts = computed(() => [
  ...senseFacts(tc.value, sheet.value),
  ...proficiencyFacts(tc.value, sheet.value),
  { label: tc.value.heroes.sheet.size, text: tc.value.heroes.sizes[sheet.value.size] },
  {
    label: headings.value.hitDice,
    text: diceText(tc.value, `${sheet.value.level}d${sheet.value.hitDice.sides}`),
  },
]);
</script>

<template>
  <div class="overview">
    <AbilityShields class="abilities" :sheet="sheet" />
    <SkillList :sheet="sheet" />
    <div class="rest">
      <VitalFigures :sheet="sheet" />
      <AttackTable :sheet="sheet" />
      <SheetSection v-if="sheet.spellcasting" :title="headings.slots">
        <template #actions>
          <ChangeButton :part="headings.spells" @click="store.page = 'spells'" />
        </template>
        <ul class="chips">
          <li v-for="{ level, max } in sheet.spellcasting.slots" :key="level" v-memo="[max, tc]">
            <FigureButton :figure="max" class="chip">
              {{ tc.editor.browser.spellLevel(level) }} <b>×{{ max.value }}</b>
            </FigureButton>
          </li>
          <li>
            <FigureButton :figure="sheet.spellcasting.save" class="chip">
              {{ tc.character.figures.spellSave }} <b>{{ sheet.spellcasting.save.value }}</b>
            </FigureButton>
          </li>
        </ul>
      </SheetSection>
      <SheetSection v-if="sheet.resources.length > 0" :title="headings.resources">
        <ul class="chips">
          <li v-for="{ id, term, max, rest } in sheet.resources" :key="id" v-memo="[max, rest, tc]">
            <FigureButton :figure="max" :owner="term" class="chip">
              {{ resourceNameOf(tc, term) }} <b>{{ max.value }}</b>
              <span class="soft"> / {{ tc.character.rests[rest] }}</span>
            </FigureButton>
          </li>
        </ul>
      </SheetSection>
      <SheetSection :title="headings.proficiencies">
        <template #actions>
          <ChangeButton :part="headings.proficiencies" @click="store.page = 'choices'" />
        </template>
        <dl class="facts prose">
          <template v-for="{ label, text } in facts" :key="label">
            <dt class="soft">{{ label }}</dt>
            <dd>{{ text }}</dd>
          </template>
        </dl>
      </SheetSection>
      <SheetSection :title="headings.features">
        <ul class="chips">
          <li v-for="feature in sheet.features" :key="feature.term.id">
            <button
              type="button"
              class="chip"
              tabindex="-1"
              :data-hint="textOf(tc, feature)"
              @click="store.page = 'features'"
            >
              {{ nameOf(tc, feature.term) }}
            </button>
          </li>
        </ul>
      </SheetSection>
    </div>
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  grid-template: auto 1fr / 15em minmax(0, 1fr);
  gap: 0.7em 1.3em;
}
.abilities {
  grid-column: 1 / -1;
}
.rest {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
}
.facts {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.1em 0.8em;
}
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
}
.chips .chip {
  padding: 0.1em 0.6em;
  border: 1px solid var(--line);
  border-radius: 0.9em;
  font-size: 0.92em;
  overflow-wrap: anywhere;
}
.chip:hover {
  background: var(--accent-soft);
}
</style>
