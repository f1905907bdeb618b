<script setup lang="ts">
import { computed, ref } from 'vue';
import type { SpellLine } from '#shared/heroes/character/sheet';
import type { Player } from '#shared/heroes/play/views';
import { figureText } from '#shared/heroes/texts/character/figures';
import { spellLevelName } from '#shared/heroes/texts/character/spells';
import { nameOf } from '#shared/heroes/texts/character/terms';
import AppButton from '../../../common/AppButton.vue';
import { open } from '../../character/dialogs';
import SheetSection from '../../character/SheetSection.vue';
import { tc } from '../../characterTexts';
import PoolPips from '../PoolPips.vue';
import SlotPips from '../SlotPips.vue';
import SpellRow from './SpellRow.vue';

const SEARCHED_FROM = 12;

const { player } = defineProps<{ player: Player }>();
const query = ref('');

const casting = computed(() => player.sheet.spellcasting);
/** Such slots, like a warlock's, pay for every spell, so they stay in sight above them all. */
const hasOneLevel = computed(() => casting.value?.slots.length === 1);
/** A spell that is only in the book is here if it can be cast from it, as a ritual. */
const ready = computed(() =>
  player.sheet.spells.filter(({ status, ways }) => status !== 'unprepared' || ways.length > 0),
);

const levels = computed(() => {
  const name = ({ term }: SpellLine): string => nameOf(tc.value, term);
  const plain = (text: string): string => text.trim().toLowerCase().replaceAll('ё', 'е');
  const found = ready.value
    .filter((line) => plain(name(line)).includes(plain(query.value)))
    .sort((one, other) => name(one).localeCompare(name(other), tc.value.language));
  // Cantrips come last, since those that attack are among the attacks too.
  return [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
    .map((level) => ({
      level,
      slots: casting.value?.slots.find((slots) => slots.level === level),
      lines: found.filter((line) => line.level === level),
    }))
    .filter(
      ({ lines, slots }) => lines.length > 0 || (slots && !hasOneLevel.value && query.value === ''),
    );
});
</script>

<template>
  <div class="spells">
    <div v-if="casting" class="top">
      <span class="badge">{{ tc.character.difficulty(casting.save.value) }}</span>
      <span class="badge">{{ tc.character.spell.attack(figureText(casting.attack)) }}</span>
      <SlotPips v-if="hasOneLevel" :player="player" />
      <input
        v-if="ready.length >= SEARCHED_FROM"
        v-model="query"
        class="input small"
        type="search"
        :placeholder="tc.play.spells.search"
        :aria-label="tc.play.spells.search"
      />
      <AppButton v-if="casting.prepares" small class="prepare" @click="open({ kind: 'prepare' })">
        {{ tc.play.spells.prepare }}
      </AppButton>
    </div>
    <SheetSection
      v-for="{ level, slots, lines } in levels"
      :key="level"
      :title="spellLevelName(tc, level)"
    >
      <template #actions>
        <PoolPips
          v-if="slots && !hasOneLevel"
          :player="player"
          :pool="slots"
          :name="tc.character.spell.slots(level)"
        />
      </template>
      <ul>
        <SpellRow v-for="line in lines" :key="line.term.id" :player="player" :line="line" />
      </ul>
    </SheetSection>
    <p v-if="levels.length === 0" class="soft">{{ tc.play.spells.noneFound }}</p>
  </div>
</template>

<style scoped>
.spells {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}
.top {
  position: sticky;
  z-index: 1;
  top: 0;
  margin-block: -0.3rem;
  padding-block: 0.3rem;
  background: var(--surface);
  display: flex;
  align-items: center;
  gap: 0.3rem;
}
.input {
  flex: 1;
  width: 0;
  min-height: 1.85rem;
}
.prepare {
  margin-left: auto;
}
</style>
