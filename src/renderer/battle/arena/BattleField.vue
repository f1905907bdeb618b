<script setup lang="ts">
import { computed, ref } from 'vue';
import { SIDES } from '#shared/battle/races';
import { playSound } from '../../common/sound';
import { t } from '../../common/texts';
import BattleScene from '../scene/BattleScene.vue';
import type { Attention } from '../scene/picture';
import { fieldOf } from '../scene/fieldOf';
import { useBattle } from '../store';
import FieldHeading from './FieldHeading.vue';
import { useOrders } from './orders';
import { usePlayback } from './playback';
import { tonesOf } from './sounds';
import SquadControls from './SquadControls.vue';
import UnitDetails from './UnitDetails.vue';

/** The scene of the battle on show, with its figures made into controls. */
const [store, playback, orders] = [useBattle(), usePlayback(), useOrders()];
const pointedAt = ref<string>();

const awaited = computed(() => {
  const { toss, turn } = playback.here ?? {};
  return turn && toss?.round !== playback.frame.move?.round ? toss?.first : undefined;
});

const attention = computed((): Attention => {
  const { outcome } = playback.here ?? {};
  const { turn, aimed } = orders;
  return {
    pointedAt: pointedAt.value,
    aim: turn && aimed && { actor: turn.mover, ability: aimed.ability, target: aimed.target },
    champion:
      outcome && outcome.winner !== 'draw' ? outcome.didMost[outcome.winner]?.id : undefined,
  };
});
</script>

<template>
  <BattleScene
    v-slot="{ stances }"
    role="region"
    :aria-label="t.battle.arena.field"
    :battle="store.battle"
    :field="fieldOf(store.battle)"
    :awaited="awaited"
    :attention="attention"
    :position="playback.frame.position"
    :is-playing="playback.isPlaying"
    :speed="playback.speed"
    @update:position="playback.reach"
    @acting="playback.isActing = $event"
    @beat="(beat, seconds) => playSound(tonesOf(beat, seconds, store.battle))"
  >
    <FieldHeading :units="[...stances.values()].map(({ unit }) => unit)" />
    <SquadControls
      v-for="side in SIDES"
      :key="side"
      v-model:pointed-at="pointedAt"
      :side="side"
      :stances="[...stances.values()].filter(({ unit }) => unit.side === side)"
    />
    <UnitDetails :unit="stances.get(pointedAt ?? '')?.unit" />
  </BattleScene>
</template>
