import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Ability } from '#shared/battle/races';
import type { Choice, Hint, Order } from '#shared/battle/views';
import type { Forms } from '#shared/contract';
import { useForm } from '../../common/forms';
import { announce } from '../../common/notices';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { usePlayback } from './playback';

/** The order that the player is putting together for the unit whose move it is. */
export const useOrders = defineStore('battle.orders', () => {
  const playback = usePlayback();
  const turn = computed(() => playback.frame.turn);
  const picked = ref<Partial<Order>>({});
  const hinted = ref<Hint>();
  const form = useForm<'battle.orders', Forms['battle.orders']>('battle.orders', { stands: true });
  /** The enemy last struck is aimed at again, since blows are best not scattered. */
  let lastStruck: string | undefined;

  /** One choice for each ability, standing for all of its targets. */
  const abilities = computed(() => [
    ...new Map(turn.value?.choices.map((choice) => [choice.ability, choice])).values(),
  ]);
  const ability = computed(() => {
    const strongest = abilities.value.toSorted((a, b) => b.damage - a.damage)[0];
    return picked.value.ability ?? strongest?.ability;
  });
  const choices = computed(
    () => turn.value?.choices.filter((choice) => choice.ability === ability.value) ?? [],
  );
  const aimed = computed<Choice | undefined>(
    () => choices.value.find(({ target }) => target === picked.value.target) ?? choices.value[0],
  );

  function pickAbility(wanted: Ability | undefined): void {
    if (wanted) picked.value = { ...picked.value, ability: wanted };
  }

  function aimAt(target: string | undefined): void {
    picked.value = { ...picked.value, target };
  }

  function shiftAim(by: number): void {
    const index = choices.value.findIndex((choice) => choice === aimed.value);
    aimAt(choices.value.at((index + by) % choices.value.length)?.target);
  }

  async function give(target = aimed.value?.target): Promise<void> {
    if (!ability.value || !target) return;
    // A caster's other ability is shown first, since the player has not seen what it would do there.
    const fitting = turn.value?.choices.filter((choice) => choice.target === target) ?? [];
    if (fitting[0] && !fitting.some((choice) => choice.ability === ability.value)) {
      picked.value = { ability: fitting[0].ability, target };
      return;
    }
    if (aimed.value?.action === 'attack') lastStruck = target;
    resume();
    await send('battle.order', { ability: ability.value, target, ...form });
  }

  async function halt(): Promise<void> {
    if (!playback.frame.canHalt) return;
    resume();
    const halted = await send('battle.halt', playback.frame.position);
    if (halted.ok) announce(t.value.battle.command.halted);
  }

  async function hint(): Promise<void> {
    if (!turn.value) return;
    const advice = await send('battle.hint', { ...form });
    if (!advice.ok || !turn.value) return;
    picked.value = hinted.value = advice.value;
    announce(`${t.value.battle.command.hint}: ${useBattle().narrator.reason(advice.value)}`);
  }

  async function finish(): Promise<void> {
    if (!turn.value) return;
    resume();
    await send('battle.finish');
  }

  async function giveUp(): Promise<void> {
    if (turn.value) await send('battle.yield');
  }

  /** Before the call, not after its answer, which would undo a pause made in between. */
  function resume(): void {
    playback.isPlaying = true;
  }

  watch(
    turn,
    () => {
      picked.value = { target: lastStruck };
      hinted.value = undefined;
    },
    { flush: 'sync' },
  );

  // The best order for all is not always the best for one.
  watch(form, () => (hinted.value = undefined));

  return {
    turn,
    form,
    abilities,
    ability,
    choices,
    aimed,
    hinted,
    pickAbility,
    aimAt,
    shiftAim,
    give,
    halt,
    hint,
    finish,
    giveUp,
  };
});
