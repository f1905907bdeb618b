<script setup lang="ts">
import { computed } from 'vue';
import type { Warning } from '#shared/heroes/character/choices';
import { figureText, partsText } from '#shared/heroes/texts/character/figures';
import { nameOf } from '#shared/heroes/texts/character/terms';
import { warningText } from '#shared/heroes/texts/character/warnings';
import { orNone } from '../../../common/options';
import SelectField from '../../../common/SelectField.vue';
import { tc } from '../../characterTexts';
import { change, type CharacterView } from '../editing';
import FigureButton from '../FigureButton.vue';
import HeroPortrait from '../HeroPortrait.vue';
import SheetSection from '../SheetSection.vue';
import VitalShape from '../VitalShape.vue';

const { hero } = defineProps<{ hero: CharacterView }>();

const PLACES = ['armor', 'shield', 'mainHand', 'offHand'] as const;
const CONCERNS: Warning['kind'][] = ['untrainedArmor', 'handsFull', 'notLight'];

const words = computed(() => tc.value.editor.gear);
const places = computed(() =>
  PLACES.map((place) => {
    const fitting = hero.full.items
      .filter(({ fits, stowed }) => !stowed && fits === (place === 'offHand' ? 'mainHand' : place))
      .map(({ term }) => ({ value: term.id, label: nameOf(tc.value, term) }));
    return { place, options: orNone<string>(tc.value.character.none, fitting) };
  }),
);
const warnings = computed(() => hero.full.warnings.filter(({ kind }) => CONCERNS.includes(kind)));
</script>

<template>
  <SheetSection :title="words.worn">
    <div class="wearer">
      <HeroPortrait class="doll" :sheet="hero.full" whole />
      <FigureButton class="armor" :figure="hero.full.armorClass">
        <VitalShape shape="shield">{{ figureText(hero.full.armorClass) }}</VitalShape>
        <span>
          <b>{{ tc.character.figures.armorClass }}</b>
          <span class="soft small">{{ partsText(tc, hero.full.armorClass.parts) }}</span>
        </span>
      </FigureButton>
    </div>
    <div class="places">
      <SelectField
        v-for="{ place, options } in places"
        :key="place"
        :model-value="hero.full.worn[place]"
        :label="words.places[place]"
        :options="options"
        @update:model-value="change(hero, { kind: 'wear', place, id: $event })"
      />
    </div>
    <p v-for="(warning, row) in warnings" :key="row" class="small">
      {{ warningText(tc, warning) }}
    </p>
  </SheetSection>
</template>

<style scoped>
.wearer {
  display: flex;
  align-items: center;
  gap: 0.6em;
}
.doll {
  font-size: 1.9em;
}
@media (height < 800px) {
  .doll {
    display: none;
  }
}
.armor {
  --tint: var(--info);
  display: flex;
  align-items: center;
  gap: 0.6em;
  width: 100%;
  line-height: 1.25;
  overflow-wrap: anywhere;
  text-align: left;
}
b {
  display: block;
}
.places {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em;
  margin-top: 0.3em;
}
p {
  margin-top: 0.4em;
  color: var(--gold);
  overflow-wrap: anywhere;
}
</style>
