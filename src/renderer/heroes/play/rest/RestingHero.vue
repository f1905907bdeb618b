<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Note } from '#shared/heroes/play/log';
import type { Player, ShownEntry } from '#shared/heroes/play/views';
import { diceText } from '#shared/heroes/texts/character/measures';
import { noteText, outcomeText } from '#shared/heroes/texts/play/entries';
import { sum } from '#shared/lists';
import IconDice from '~icons/lucide/dices';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { nameText } from '../../store';
import FeatureRow from '../hand/FeatureRow.vue';
import HealthBar from '../health/HealthBar.vue';
import { usePlay, whyNot } from '../store';
import GiftButtons from '../tray/GiftButtons.vue';
import PolyDie from '../tray/PolyDie.vue';

const { player, isOver } = defineProps<{ player: Player; isOver: boolean }>();
const store = usePlay();

const sides = computed(() => player.sheet.hitDice.sides);
const die = computed(() =>
  diceText(tc.value, `1d${sides.value}`, player.sheet.abilities.constitution.modifier),
);
const features = computed(() =>
  player.sheet.features.filter(({ term }) =>
    player.powers.some(({ id, resting }) => resting && id === term.id),
  ),
);

/** All that the hero has done since sitting down. A long rest is over by the time it is shown. */
const entries = shallowRef<ShownEntry[]>([]);
watch(
  () => player.latest?.number,
  () => player.latest && (entries.value = [...entries.value, player.latest]),
  { immediate: isOver },
);

const thrown = computed(() =>
  entries.value.flatMap(({ of, rolls }) => (of?.id === 'hitDice' ? rolls : [])),
);
const song = computed(() => entries.value.findLast(({ gift }) => gift));
const report = computed(() => {
  const notes = entries.value.flatMap((entry) => entry.notes);
  const healed = sum(notes.map(({ kind, amount = 0 }) => (kind === 'healed' ? amount : 0)));
  const gains = notes.filter(({ kind }) => !['healed', 'spent', 'nothingRegained'].includes(kind));
  const all: Note[] = healed > 0 ? [{ kind: 'healed', amount: healed }, ...gains] : gains;
  return all.length > 0 ? all : notes;
});
</script>

<template>
  <li class="hero" :aria-label="nameText(player.sheet.name)">
    <h3>{{ nameText(player.sheet.name) }}</h3>
    <HealthBar :sheet="player.sheet" />
    <p v-if="player.whyNoRest" class="soft">{{ whyNot(player.whyNoRest) }}</p>
    <ul v-else-if="isOver" class="notes prose">
      <li v-for="(note, place) in report" :key="place">{{ noteText(tc, note) }}</li>
    </ul>
    <template v-else>
      <div class="row">
        <AppButton
          :icon="IconDice"
          :why-not="whyNot(player.whyNoHitDie)"
          @click="store.act(player, { kind: 'hitDie' })"
        >
          {{ tc.play.rest.hitDie(die) }}
        </AppButton>
        <span class="soft">{{
          tc.play.rest.hitDiceLeft(player.sheet.vitals.hitDiceLeft, player.sheet.level)
        }}</span>
      </div>
      <div class="row dice">
        <span v-for="({ addends, total }, place) in thrown" :key="place">
          <PolyDie :sides="sides" :value="addends[0]?.value ?? 0" tumbling />+{{ total }}
        </span>
      </div>
      <ul v-if="features.length > 0">
        <FeatureRow v-for="line in features" :key="line.term.id" :player="player" :line="line" />
      </ul>
      <div v-if="song?.gift" class="row">
        {{ outcomeText(tc, song) }}
        <GiftButtons :player="player" :gift="song.gift" :entry="song.number" />
      </div>
    </template>
  </li>
</template>

<style scoped>
.hero {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.4rem;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--gold) 5%, var(--surface));
}
h3 {
  overflow-wrap: anywhere;
}
.row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem 0.7rem;
}
/* Its room is kept, so that the button does not move from under the pointer. */
.dice {
  --die: #27803f;
  min-height: 2.3rem;
}
.dice span {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  color: var(--good);
  font-weight: 700;
}
.dice svg {
  font-size: 2.3rem;
}
.notes {
  padding-left: 1.2em;
  list-style: disc;
}
.notes ::marker {
  color: var(--good);
}
</style>
