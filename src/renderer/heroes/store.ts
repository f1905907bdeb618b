import { refAutoReset } from '@vueuse/core';
import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { computed, ref, toRefs } from 'vue';
import type { Forms } from '#shared/contract';
import { ABILITIES, type Ability } from '#shared/heroes/abilities';
import type { ClassId } from '#shared/heroes/classes';
import { isSeeded, nameIn, type HeroId, type Method, type Name } from '#shared/heroes/hero';
import type { RaceId } from '#shared/heroes/races';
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

export const CLATTER: Tone[] = [0, 0.07, 0.16, 0.22, 0.33, 0.41, 0.55].map((delay, knock) => ({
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
  /** Of a complete character, as are the race and the class. */
  level: number;
  race?: RaceId;
  class?: ClassId;
}

export function nameText(name: Name): string {
  return nameIn(t.value.language, name);
}

export const useHeroes = defineStore('heroes', () => {
  const view = useView('heroes');
  const screen: Required<Forms['heroes.screen']> = useForm('heroes.screen', {
    mode: 'hero',
    tab: 'dice',
    page: 'overview',
  });
  const { mode, tab, page } = toRefs(screen);
  const order: Order = useForm('heroes.order', { method: '4d6', dice: '', size: 4, level: 1 });
  /** Nobody types in the dice of a whole party. */
  const partyMethod = computed(() => (order.method === 'dice' ? '4d6' : order.method));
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

  /** A stray key must not throw again the scores that a whole character is built on. */
  function onPlainHero(action: (id: HeroId) => unknown): Promise<unknown> {
    return onShownHero((id) => !view.value.selected?.full && action(id));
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
    announce(roll.rolled(nameText(sheet.name), scores.join(', '), sheet.hitpoints));
  }

  function showCharacter(): void {
    const sheet = view.value.selected?.full;
    if (!sheet) return;
    page.value = 'overview';
    announce(
      t.value.heroes.make.made(nameText(sheet.name), lineageOf(t.value, sheet, sheet.level)),
    );
  }

  function showParty(): void {
    tumble();
    const members = view.value.party.map(
      ({ sheet }) => lineageOf(t.value, sheet) || nameText(sheet.name),
    );
    announce(t.value.heroes.party.rolled(members.join(', ')));
  }

  function orderParty(level?: number): Promise<Result> {
    const method = partyMethod.value;
    const dice = isSeeded(method) && { seed: order.seed, spread: order.spread };
    return send('heroes.rollParty', { method, size: order.size, level, ...dice });
  }

  function orderHero(level?: number): Promise<Result> {
    const { method, dice, seed, race } = order;
    const scores = { method, dice, seed: isSeeded(method) ? seed : undefined };
    if (!level) return send('heroes.roll', scores);
    return send('heroes.make', { ...scores, level, race, class: order.class });
  }

  /** With a level, the new heroes are complete characters. */
  async function roll(level?: number): Promise<void> {
    const forParty = mode.value === 'party';
    if (!(await (forParty ? orderParty(level) : orderHero(level))).ok) return;
    // Left in its field, a typed seed would make every later roll the same.
    order.seed = undefined;
    if (forParty) showParty();
    else if (level) showCharacter();
    else showDice();
  }

  async function complete(id: HeroId): Promise<void> {
    if ((await send('heroes.complete', { id, level: order.level })).ok) showCharacter();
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
    page,
    order,
    seededMethod,
    partyMethod,
    tumbling,
    throwsMade,
    onShownHero,
    onPlainHero,
    roll: () => inTurn(roll),
    make: () => inTurn(roll, order.level),
    complete,
    undo: () => inTurn(() => send('heroes.undo')),
    reroll,
    select: (id: HeroId) => inTurn(() => showSelected(send('heroes.select', id))),
    moveSelection: (rows: number) =>
      inTurn(() => showSelected(send('heroes.moveSelection', { rows }))),
    swap,
  };
});
