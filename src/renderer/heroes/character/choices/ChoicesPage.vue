<script setup lang="ts">
import { computed } from 'vue';
import { namesOf } from '#shared/heroes/texts/character/terms';
import IconScores from '~icons/lucide/dices';
import IconOrigin from '~icons/lucide/feather';
import IconLevel from '~icons/lucide/gauge';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { open } from '../dialogs';
import type { CharacterView } from '../editing';
import SheetSection from '../SheetSection.vue';
import ChoiceButton from './ChoiceButton.vue';
import LooseEnds from './LooseEnds.vue';
import { openChoice } from './questions';

/** How the character came to be, level by level, the newest first. */
const { hero } = defineProps<{ hero: CharacterView }>();

const FOUNDATIONS = [
  { kind: 'origin', icon: IconOrigin },
  { kind: 'scores', icon: IconScores },
  { kind: 'level', icon: IconLevel },
] as const;

const levels = computed(() =>
  hero.full.hitDice.gains
    .map((hitDie, before) => ({
      level: before + 1,
      hitDie,
      features: hero.full.features
        .filter(({ level, own }) => level === before + 1 && !own)
        .map(({ term }) => term),
      choices: hero.questions.filter(({ level }) => level === before + 1),
    }))
    .toReversed(),
);
</script>

<template>
  <div class="choices">
    <div class="foundations">
      <AppButton
        v-for="{ kind, icon } in FOUNDATIONS"
        :key="kind"
        :icon="icon"
        @click="open({ kind })"
      >
        {{ tc.editor[kind].title }}
      </AppButton>
    </div>
    <LooseEnds :hero="hero" />
    <SheetSection :title="tc.editor.choices.byLevel">
      <ol>
        <li v-for="{ level, hitDie, features, choices } in levels" :key="level">
          <h4 :aria-label="tc.character.level(level)">{{ level }}</h4>
          <p>
            <b>{{ namesOf(tc, features) }}</b>
            <span class="soft small">{{ tc.editor.level.hitDie(hitDie) }}</span>
          </p>
          <div class="answers">
            <ChoiceButton
              v-for="(choice, place) in choices"
              :key="choice.key"
              :choice="choice"
              :brief="choice.topic === 'equipment' && choices[place - 1]?.topic === 'equipment'"
              @click="openChoice(choice)"
            />
          </div>
        </li>
      </ol>
    </SheetSection>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-direction: column;
  gap: 0.8em;
}
.foundations,
.answers {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em;
}
.foundations > * {
  flex: auto;
}
li {
  position: relative;
  margin-left: 1.05em;
  padding: 0 0 0.6em 1.7em;
  border-left: 2px solid var(--line);
}
li:last-child {
  border-color: transparent;
}
h4 {
  position: absolute;
  left: calc(-0.9em - 1px);
  display: grid;
  place-items: center;
  width: 1.8em;
  height: 1.8em;
  border-radius: 50%;
  background: var(--accent);
  color: var(--on-accent);
  font: 700 1.15em/1 var(--font-heading);
}
p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 1em;
  padding-block: 0.3em;
}
b {
  font: 600 1.1em/1.2 var(--font-heading);
}
span {
  white-space: nowrap;
}
</style>
