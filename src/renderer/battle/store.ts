import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { NewBattle } from '#shared/battle/contract';
import type { RungId } from '#shared/battle/ladder';
import { Narrator } from '#shared/battle/narrator';
import type { Forms } from '#shared/contract';
import type { Result } from '#shared/result';
import { useView } from '../common/bridge';
import { useForm } from '../common/forms';
import { send } from '../common/send';
import { t } from '../common/texts';

export const PLACES = ['arena', 'ladder', 'lab'] as const;

type SetupForm = Forms['battle.setup'] & Pick<NewBattle, 'seed'>;

/** Which battle is in the arena, and the ways to put another there. */
export const useBattle = defineStore('battle', () => {
  const view = useView('battle');
  const frame = useView('battle.frame');
  const battle = computed(() => view.value);
  const place = ref<(typeof PLACES)[number]>('arena');
  const form = useForm<'battle.setup', SetupForm>('battle.setup', {
    part: 'watch',
    opponent: 'clever',
  });
  const narrator = computed(() => new Narrator(t.value, battle.value.units));

  /** The squads on the field are only drawn up: they follow the form, and wait for "Fight!". */
  const isDrawnUp = computed(() => battle.value.origin === 'drawnUp' && frame.value.seen === 0);

  const start = (wish: NewBattle): Promise<Result> => send('battle.start', wish);
  const climb = (rung: RungId): Promise<Result> => send('battle.climb', rung);

  async function fight(): Promise<void> {
    const { light, dark, part, opponent } = form;
    // The seed of drawn-up squads is kept, or pressing "Fight!" would draw other races.
    const seed = form.seed ?? (isDrawnUp.value ? battle.value.seed : undefined);
    const command = part === 'watch' ? undefined : { side: part, opponent };
    // A typed seed serves once, so that the next "New battle" is a new one.
    if ((await start({ light, dark, seed, command })).ok) form.seed = undefined;
  }

  function drawUp(): void {
    if (isDrawnUp.value) void send('battle.drawUp', { light: form.light, dark: form.dark });
  }

  /** Leaves the battle on show for the set-up of another. */
  function drawUpAnew(): Promise<Result> {
    return send('battle.drawUp', { light: form.light, dark: form.dark, isAnew: true });
  }

  if (form.light ?? form.dark) drawUp();
  watch([() => form.light, () => form.dark], drawUp);
  watch(
    () => battle.value.serial,
    () => (place.value = 'arena'),
  );

  return { battle, place, form, narrator, isDrawnUp, start, climb, fight, drawUpAnew };
});
