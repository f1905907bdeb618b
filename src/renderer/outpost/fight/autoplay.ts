import { ref, watch, type Ref } from 'vue';
import type { TableView } from '#shared/outpost/raid/contract';
import { useIsShown } from '../../common/keys';
import { send } from '../../common/send';

/** Between two steps. With reduced motion nothing is acted, and this is all the time to look. */
const PAUSE_MS = { acted: 250, still: 900 };

/** While it is on, the raid goes on by itself: the bot fights it, or its replay runs. */
export function useAutoplay(
  raid: Readonly<Ref<TableView>>,
  isActing: Readonly<Ref<boolean>>,
): Ref<boolean> {
  const isOn = ref(false);
  const isShown = useIsShown();

  async function step(): Promise<void> {
    const { replay } = raid.value;
    const result = await (replay
      ? send('outpost.seek', replay.position + 1)
      : send('outpost.fightForMe', 'step'));
    if (!result.ok) isOn.value = false;
  }

  watch(
    [isOn, isShown, isActing, raid],
    ([, , , now], [, , wasActing, was], onCleanup) => {
      const isAnother = now.seed !== was.seed || now.log.length < was.log.length;
      if (now.outcome || isAnother || !isShown.value) isOn.value = false;
      if (!isOn.value || isActing.value) return;
      const timer = setTimeout(step, now !== was && !wasActing ? PAUSE_MS.still : PAUSE_MS.acted);
      onCleanup(() => clearTimeout(timer));
    },
    { flush: 'post' },
  );
  return isOn;
}
