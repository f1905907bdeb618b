<script setup lang="ts">
import { computed } from 'vue';
import type { SpellLine, Way } from '#shared/heroes/character/sheet';
import type { Player } from '#shared/heroes/play/views';
import { factsOfLine, spellFigures, spellOrigin } from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import IconWays from '~icons/lucide/chevron-down';
import AppButton from '../../../common/AppButton.vue';
import AppMenu from '../../../common/AppMenu.vue';
import SpellDetails from '../../character/SpellDetails.vue';
import { tc } from '../../characterTexts';
import PoolPips from '../PoolPips.vue';
import { usePlay } from '../store';
import RollAgain from '../tray/RollAgain.vue';
import TellingRow from './TellingRow.vue';

const { player, line } = defineProps<{ player: Player; line: SpellLine }>();
const store = usePlay();

const words = computed(() => tc.value.play.spells);
const name = computed(() => nameOf(tc.value, line.term));
const uses = computed(() => player.sheet.resources.find(({ id }) => id === line.resource));

const figures = computed(() => {
  const facts = factsOfLine(tc.value, line);
  const time = line.row?.time === 'action' ? undefined : facts?.time;
  return [time, facts?.range, spellFigures(tc.value, line)].filter(Boolean).join(' · ');
});
const marks = computed(() =>
  (['concentration', 'ritual'] as const)
    .filter((mark) => (line.row ?? line.own)?.[mark])
    .map((mark) => ({ text: words.value.marks[mark], hint: tc.value.character.spell[mark] })),
);

/** A ritual takes ten minutes, so it is the one-click way only where there is no other. */
const usual = computed(() => line.ways.find((way) => way !== 'ritual') ?? line.ways[0]);
const whyNot = computed(() => {
  const { refusals } = tc.value.heroes;
  if (usual.value) return undefined;
  return uses.value?.left === 0
    ? refusals['heroes.tooFewUses']({ left: 0, needed: 1 })
    : refusals['heroes.noSlots']({});
});

function wayText(way: Way): string {
  if (typeof way === 'number') return words.value.withSlot(way);
  return way === 'ritual' ? words.value.asRitual : words.value.free;
}

function cast(way: Way | undefined, click?: MouseEvent): void {
  if (way) void store.roll(player, { kind: 'cast', id: line.term.id, way }, click);
}
</script>

<template>
  <TellingRow :name="name" :figures="figures" :marks="marks">
    <PoolPips v-if="uses" :player="player" :pool="uses" :name="name" />
    <AppButton
      small
      class="cast"
      :hint="usual ? wayText(usual) : undefined"
      :why-not="whyNot"
      @click="cast(usual, $event)"
    >
      {{ usual === 'ritual' ? words.ritual : words.cast }}
      <span v-if="typeof usual === 'number'" class="slot" aria-hidden="true">{{ usual }}</span>
    </AppButton>
    <AppMenu
      v-if="line.ways.length > 1"
      small
      :icon="IconWays"
      :label="words.ways(name)"
      :items="line.ways.map((way) => ({ label: wayText(way), run: () => cast(way) }))"
    />
    <template #rules>
      <SpellDetails :id="line.term.kind === 'spell' ? line.term.id : undefined" :own="line.own" />
      <p v-if="line.source || line.use" class="soft">{{ spellOrigin(tc, line) }}</p>
      <RollAgain
        v-if="line.level > 0 && line.rolls.length > 0"
        :player="player"
        :entry="{ again: line.term.id }"
      />
    </template>
  </TellingRow>
</template>

<style scoped>
/* With no menu beside it, it takes the menu's room too, and the buttons stay in a column. */
.cast {
  width: 7.3rem;
}
.cast:last-child {
  width: 9.45rem;
}
.slot {
  color: var(--accent);
  font-weight: 700;
}
</style>
