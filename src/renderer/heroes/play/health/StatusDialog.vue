<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Term } from '#shared/heroes/character/terms';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Player } from '#shared/heroes/play/views';
import { CONDITIONS, EXHAUSTION_LEVELS } from '#shared/heroes/srd/conditions';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import AppChoice from '../../../common/AppChoice.vue';
import AppDialog from '../../../common/AppDialog.vue';
import CheckField from '../../character/CheckField.vue';
import DetailsCard from '../../character/DetailsCard.vue';
import SheetSection from '../../character/SheetSection.vue';
import { tc } from '../../characterTexts';
import { nameText } from '../../store';
import { usePlay } from '../store';

interface Option {
  name: string;
  summary?: string;
  isOn: boolean;
  action: (on: boolean) => PlayAction;
}

const { player } = defineProps<{ player: Player }>();
const emit = defineEmits<{ close: [] }>();
const store = usePlay();

const words = computed(() => tc.value.play.status);

function optionOf(term: Term, isOn: boolean, action: Option['action']): Option {
  return { name: nameOf(tc.value, term), summary: summaryOf(tc.value, term), isOn, action };
}

const groups = computed(() => {
  const { character, language } = tc.value;
  const { conditions, inspiration } = player.sheet.vitals;
  const byName = (one: Option, other: Option): number =>
    one.name.localeCompare(other.name, language);
  const suffered = CONDITIONS.map((id) =>
    optionOf({ kind: 'condition', id }, conditions.includes(id), (on) => ({
      kind: 'condition',
      id,
      on,
    })),
  );
  const cast = store.view.spellEffects.map((term) =>
    optionOf(
      term,
      player.effects.some(({ id }) => id === term.id),
      (on) => ({ kind: 'effect', id: term.id, on }),
    ),
  );
  const inspired: Option = {
    name: character.headings.inspiration,
    summary: words.value.inspirationHint,
    isOn: inspiration,
    action: (on) => ({ kind: 'inspiration', on }),
  };
  return [
    { title: character.headings.conditions, options: [...suffered.sort(byName), inspired] },
    { title: words.value.spells, options: cast.sort(byName) },
  ];
});

const levels = computed(() => [
  { value: 0, label: words.value.none },
  ...EXHAUSTION_LEVELS.map((value) => ({
    value,
    label: String(value),
    hint: tc.value.srd.exhaustion[value].summary,
  })),
]);

/** What the pointer or the focus was last on. */
const inHand = shallowRef<Option>();
</script>

<template>
  <AppDialog
    :title="`${words.title}: ${nameText(player.sheet.name)}`"
    :width="60"
    @close="emit('close')"
  >
    <div class="parts">
      <div class="lists">
        <SheetSection v-for="{ title, options } in groups" :key="title" :title="title">
          <div class="options">
            <CheckField
              v-for="option in options"
              :key="option.name"
              :label="option.name"
              :model-value="option.isOn"
              @update:model-value="store.act(player, option.action(!option.isOn))"
              @pointerenter="inHand = option"
              @focusin="inHand = option"
            />
          </div>
        </SheetSection>
        <AppChoice
          :model-value="player.sheet.vitals.exhaustion"
          :label="tc.srd.conditions.exhaustion.name"
          :options="levels"
          @update:model-value="store.act(player, { kind: 'exhaustion', level: $event })"
        />
      </div>
      <DetailsCard :title="inHand?.name ?? words.title">
        <p>{{ inHand?.summary ?? words.spellsAdvice }}</p>
      </DetailsCard>
    </div>
  </AppDialog>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 16rem;
  gap: 1rem;
}
.lists {
  display: grid;
  gap: 0.8rem;
}
.options {
  columns: 3;
  font-size: 0.93rem;
}
.options > * {
  display: flex;
  padding-block: 0.22rem;
  break-inside: avoid;
}
.parts > :last-child {
  contain: size;
}
</style>
