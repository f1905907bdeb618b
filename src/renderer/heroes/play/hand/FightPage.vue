<script setup lang="ts">
import { computed } from 'vue';
import type { Attack } from '#shared/heroes/character/sheet';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import { headingText } from '#shared/heroes/texts/play/entries';
import SheetSection from '../../character/SheetSection.vue';
import { tc } from '../../characterTexts';
import SlotPips from '../SlotPips.vue';
import RollAgain from '../tray/RollAgain.vue';
import AttackRow from './AttackRow.vue';
import FeatureRow from './FeatureRow.vue';

const { player } = defineProps<{ player: SelectedPlayer }>();

/** A save's difficulty is a bonus on top of this. */
const BASE_DIFFICULTY = 8;
const aim = ({ toHit, save }: Attack): number =>
  toHit?.value ?? (save?.difficulty.value ?? 0) - BASE_DIFFICULTY;

/** The surest first, so that a caster's cantrips are not below the daggers. */
const attacks = computed(() => {
  const all = player.sheet.attacks;
  return all
    .filter(({ grip }) => grip !== 'twoHands')
    .sort((one, other) => aim(other) - aim(one))
    .map((attack) => ({
      attack,
      twoHanded: all.find(
        ({ term, grip }) => grip === 'twoHands' && !attack.grip && term.id === attack.term.id,
      ),
    }));
});

const usable = computed(() =>
  player.sheet.features.filter(({ term }) => player.inFight.includes(term.id)),
);
</script>

<template>
  <div class="fight">
    <SlotPips :player="player" />
    <SheetSection :title="tc.character.headings.attacks">
      <template #actions>
        <span v-if="player.sheet.attacksPerAction > 1" class="badge">
          {{ tc.character.attack.perAction(player.sheet.attacksPerAction) }}
        </span>
      </template>
      <div class="attacks">
        <AttackRow v-for="line in attacks" :key="line.attack.id" :player="player" v-bind="line" />
      </div>
    </SheetSection>
    <SheetSection v-if="player.lasting.length > 0" :title="tc.play.fight.lasting">
      <div class="lasting">
        <RollAgain
          v-for="entry in player.lasting"
          :key="entry.number"
          :player="player"
          :entry="entry"
        >
          {{ headingText(tc, entry) }}
        </RollAgain>
      </div>
    </SheetSection>
    <SheetSection v-if="usable.length > 0" :title="tc.play.fight.powers">
      <ul>
        <FeatureRow v-for="line in usable" :key="line.term.id" :player="player" :line="line" />
      </ul>
    </SheetSection>
  </div>
</template>

<style scoped>
.fight {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
}
.lasting {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
.attacks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr));
  gap: 0.2rem 0.4rem;
}
</style>
