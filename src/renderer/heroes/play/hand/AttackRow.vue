<script setup lang="ts">
import { computed } from 'vue';
import type { Attack } from '#shared/heroes/character/sheet';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import { attackLine, attackWords } from '#shared/heroes/texts/character/attacks';
import { causesText } from '#shared/heroes/texts/play/entries';
import IconHand from '~icons/lucide/hand';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import SwayMark from '../SwayMark.vue';

/** `twoHanded` is the same weapon in both hands, which shares the row. */
const { player, attack } = defineProps<{
  player: SelectedPlayer;
  attack: Attack;
  twoHanded?: Attack;
}>();
const store = usePlay();

const words = computed(() => attackWords(tc.value, attack));
const sway = computed(() => attack.toHit && player.sways[attack.toHit.id]);
const aside = computed(() => {
  const left = player.ammunition[attack.id];
  return left === undefined
    ? words.value.range
    : `${words.value.range}, ${tc.value.play.fight.ammunition(left)}`;
});
const damage = computed(
  () => ((attack.shots ?? 1) > 1 ? `${attack.shots}\u00a0×\u00a0` : '') + words.value.damage,
);

function hintOf(line: Attack): string {
  return [attackLine(tc.value, line), sway.value && causesText(tc.value, sway.value)]
    .filter(Boolean)
    .join('\n');
}

const roll = ({ id }: Attack, click: MouseEvent): unknown =>
  store.roll(player, { kind: 'rollAttack', id }, click);
</script>

<template>
  <div class="line">
    <button
      type="button"
      class="attack"
      :aria-description="hintOf(attack)"
      :data-hint="hintOf(attack)"
      @click="roll(attack, $event)"
    >
      <span class="hit" :class="{ save: attack.save }"
        ><SwayMark :sway="sway" />{{ words.hit.replace(/\s(?=\D+$)/, ' ') }}</span
      >
      <span class="name">
        <span :class="{ wielded: attack.wielded }">{{ words.name }}</span>
        <span class="aside soft">{{ aside }}</span>
      </span>
      <span class="damage">
        <b>{{ damage }}</b>
        <span class="aside soft">{{ words.damageType }}</span>
      </span>
    </button>
    <button
      v-if="twoHanded"
      type="button"
      class="grip"
      :aria-label="attackLine(tc, twoHanded)"
      :data-hint="hintOf(twoHanded)"
      @click="roll(twoHanded, $event)"
    >
      <span aria-hidden="true"><IconHand class="left" /><IconHand /></span>
      <b>{{ attackWords(tc, twoHanded).damage }}</b>
    </button>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  gap: 0.2rem;
}
button {
  display: grid;
  align-items: center;
  min-height: 2.15rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline-offset: -1px;
  line-height: 1.05;
}
button:hover {
  border-color: var(--accent);
  background: var(--accent-soft);
}
button:active {
  translate: 0 1px;
}
.attack {
  flex: 1;
  grid-template-columns: 3.2em minmax(0, 1fr) auto;
  gap: 0.55em;
  overflow: hidden;
  padding-right: 0.5rem;
  text-align: left;
}
.hit {
  display: flex;
  align-items: center;
  align-self: stretch;
  justify-content: center;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 700;
  text-align: center;
}
.save {
  font-size: 0.8em;
}
.name {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.45em;
  overflow-wrap: anywhere;
}
.wielded {
  font-weight: 650;
}
.damage {
  display: grid;
  text-align: right;
}
.aside {
  font-size: 0.76rem;
}
.grip {
  align-content: center;
  padding-inline: 0.5rem;
}
.grip svg {
  color: var(--ink-soft);
  font-size: 0.7em;
}
.left {
  scale: -1 1;
}
</style>
