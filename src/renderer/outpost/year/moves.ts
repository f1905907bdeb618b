// Making the year's moves, and the advice about them.
import { shallowRef, watch } from 'vue';
import type { Counsel, Offer } from '#shared/outpost/year/views';
import { explain } from '#shared/texts/index';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';

export function whyNot({ refusal }: Offer): string | undefined {
  return refusal && explain(t.value, refusal);
}

export function isChosen({ refusal }: Offer): boolean {
  return refusal?.code === 'outpost.alreadySo';
}

export function take({ line }: Pick<Offer, 'line'>): void {
  void send('outpost.move', line);
}

const year = useView('outpost.year');

/** The move that is advised now. Once asked for, advice follows each move until the day ends. */
export const advice = shallowRef<Counsel & { line: string }>();

export async function askAdvice(): Promise<void> {
  const { serial } = year.value;
  const answer = await send('outpost.advise');
  if (serial === year.value.serial) advice.value = answer.ok ? answer.value[0] : undefined;
}

watch(year, (now, was) => {
  // With no advice there may be no earlier view either: this file can load before the game starts.
  if (!advice.value) return;
  const isSameDay = now.seed === was.seed && now.day === was.day;
  const goesOn = isSameDay && (now.phase === 'day' || now.phase === 'choice');
  advice.value = undefined;
  if (goesOn) void askAdvice();
});
