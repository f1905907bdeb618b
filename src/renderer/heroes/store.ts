import { refAutoReset } from '@vueuse/core';
import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { computed, ref, toRefs } from 'vue';
import type { Forms } from '#shared/contract';
import { ABILITIES, type Ability } from '#shared/heroes/abilities';
import { isSeeded, nameIn, type HeroId, type Method, type Name } from '#shared/heroes/hero';
import { lineageOf } from '#shared/heroes/texts/phrases';
import type { Result } from '#shared/result';
import { useView } from '../common/bridge';
import { useForm } from '../common/forms';
import { announce } from '../common/notices';
import { send } from '../common/send';
import { playSound, type Tone } from '../common/sound';
import { t } from '../common/texts';

/** Until the last die has settled and faded. */
const TUMBLE_MS = 1_400;

const CLATTER: Tone[] = [0, 0.07, 0.16, 0.22, 0.33, 0.41, 0.55].map((delay, knock) => ({
  pitch: 520 + ((knock * 170) % 400),
  endPitch: 180,
  length: 0.045,
  delay,
  wave: 'triangle',
}));

/** What the next roll will be. */
interface Order {
  method: Method;
  seed?: string;
  dice: string;
  size: number;
  spread?: number;
}

export function spell(name: Name): string {
  return nameIn(t.value.language, name);
}

export const useHeroes = defineStore('heroes', () => {
  const view = useView('heroes');
  const screen: Forms['heroes.screen'] = useForm('heroes.screen', { mode: 'hero', tab: 'dice' });
  const { mode, tab } = toRefs(screen);
  const order: Order = useForm('heroes.order', { method: '4d6', dice: '', size: 4 });
  /** A party is always rolled from a seed. */
  const seededMethod = computed(() => (isSeeded(order.method) ? order.method : '4d6'));
  const tumbling = refAutoReset(false, TUMBLE_MS);
  /** A key that starts the tumble afresh, also in the middle of the last one. */
  const throwsMade = ref(0);

  /** Keys come faster than answers, and ↑ then Delete means the hero that ↑ is about to select. */
  const inTurn = pLimit(1);

  /** A key must not change a hero who is out of sight. */
  function onShownHero(action: (id: HeroId) => unknown): Promise<unknown> {
    return inTurn(() => {
      const { selected } = view.value;
      return mode.value === 'hero' && selected && action(selected.id);
    });
  }

  function tumble(): void {
    throwsMade.value++;
    tumbling.value = true;
    playSound(CLATTER);
  }

  function showDice(): void {
    const sheet = view.value.selected?.sheet;
    if (!sheet) return;
    tab.value = 'dice';
    if (isSeeded(sheet.method)) tumble();
    const { table, abilities, roll } = t.value.heroes;
    const scores = ABILITIES.map((id) => table.score(abilities[id], sheet.abilities[id].score));
    announce(roll.rolled(spell(sheet.name), scores.join(', '), sheet.hitpoints));
  }

  function showParty(): void {
    tumble();
    const members = view.value.party.map(
      ({ sheet }) => lineageOf(t.value, sheet) || spell(sheet.name),
    );
    announce(t.value.heroes.party.rolled(members.join(', ')));
  }

  async function roll(): Promise<void> {
    const { method, seed, dice, size, spread } = order;
    const forParty = mode.value === 'party';
    const rolled = forParty
      ? await send('heroes.rollParty', { method: seededMethod.value, seed, size, spread })
      : await send('heroes.roll', { method, dice, seed: isSeeded(method) ? seed : undefined });
    if (!rolled.ok) return;
    // Left in its field, a typed seed would make every later roll the same.
    order.seed = undefined;
    if (forParty) showParty();
    else showDice();
  }

  async function reroll(id: HeroId): Promise<void> {
    if ((await send('heroes.reroll', id)).ok) showDice();
  }

  async function showSelected(selection: Promise<Result>): Promise<void> {
    tumbling.value = false;
    if ((await selection).ok) mode.value = 'hero';
  }

  async function swap(id: HeroId, one: Ability, other: Ability): Promise<void> {
    if (one === other || !(await send('heroes.swap', { id, one, other })).ok) return;
    const { table, abilities } = t.value.heroes;
    announce(table.swapped(abilities[one], abilities[other]));
  }

  return {
    view: computed(() => view.value),
    mode,
    tab,
    order,
    seededMethod,
    tumbling,
    throwsMade,
    onShownHero,
    roll: () => inTurn(roll),
    undo: () => inTurn(() => send('heroes.undo')),
    reroll,
    select: (id: HeroId) => inTurn(() => showSelected(send('heroes.select', id))),
    moveSelection: (rows: number) =>
      inTurn(() => showSelected(send('heroes.moveSelection', { rows }))),
    swap,
  };
});
