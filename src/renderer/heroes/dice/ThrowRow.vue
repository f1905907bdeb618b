<script setup lang="ts">
import { computed } from 'vue';
import { ABILITIES, type Ability } from '#shared/heroes/abilities';
import { localDice } from '#shared/heroes/texts/phrases';
import type { SelectedHero } from '#shared/heroes/views';
import { explain } from '#shared/texts/index';
import IconLower from '~icons/lucide/minus';
import IconRaise from '~icons/lucide/plus';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useHeroes } from '../store';
import OddsBars from './OddsBars.vue';
import PipDie from './PipDie.vue';

/** One ability: its dice or its price, the score in the slot, and the odds of it. */
const props = defineProps<{ hero: SelectedHero; ability: Ability }>();
const store = useHeroes();

const STEPS = [
  { id: 'lower', step: -1, icon: IconLower },
  { id: 'raise', step: 1, icon: IconRaise },
] as const;

const words = computed(() => t.value.heroes.table);
const line = computed(() => props.hero.sheet.abilities[props.ability]);
const orHigher = computed(() => props.hero.odds.orHigher[props.ability]);
const firstTurn = computed(() => ABILITIES.indexOf(props.ability) * line.value.dice.length);

function whyNot(step: 'lower' | 'raise'): string | undefined {
  const refusal = props.hero.pointBuy?.whyNot[props.ability][step];
  return refusal && explain(t.value, refusal);
}
</script>

<template>
  <li class="throw" :data-ability="ability">
    <span class="ability" :data-hint="t.heroes.abilities[ability]">
      {{ line.dice.length > 0 ? t.heroes.abbreviations[ability] : t.heroes.abilities[ability] }}
    </span>
    <div
      v-if="line.dice.length > 0"
      :key="store.throwsMade"
      class="dice"
      role="img"
      :aria-label="
        words.dice(line.dice, line.dropped === undefined ? undefined : line.dice[line.dropped])
      "
    >
      <PipDie
        v-for="(value, place) in line.dice"
        :key="place"
        :value="value"
        :dropped="place === line.dropped"
        :tumbling="store.tumbling"
        :turn="firstTurn + place"
      />
    </div>
    <div v-else-if="hero.pointBuy" class="steps">
      <AppButton
        v-for="{ id, step, icon } in STEPS"
        :key="id"
        small
        :icon="icon"
        :label="words[id](t.heroes.abilities[ability])"
        :why-not="whyNot(id)"
        data-repeats
        @click="send('heroes.buy', { id: hero.id, ability, step })"
      />
    </div>
    <slot />
    <div
      class="odds soft"
      :data-hint="localDice(t, words.orHigherHint(line.base, orHigher, hero.odds.method))"
    >
      <OddsBars :distribution="hero.odds.scores" :value="line.base" />
      {{ words.orHigher(line.base, orHigher) }}
    </div>
  </li>
</template>

<style scoped>
.throw {
  display: flex;
  align-items: center;
  gap: 2cqw;
  padding: 0 2cqw;
  border: 1px dashed transparent;
  border-radius: var(--radius);
  cursor: grab;
}
.throw:nth-child(odd) {
  background: color-mix(in srgb, var(--accent) 5%, transparent);
}
.ability {
  flex: 1;
  font: 700 4.8cqw var(--font-heading);
}
.dice {
  display: flex;
  gap: 0.14em;
  font-size: 9.4cqw;
}
.steps {
  display: flex;
  gap: 0.3rem;
}
.odds {
  width: 22cqw;
  font-size: max(0.76rem, 2.7cqw);
  text-align: center;
  white-space: nowrap;
}
.odds svg {
  height: 6cqw;
}
</style>
