import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Command } from '#shared/farm/commands';
import { PERKS } from '#shared/farm/homestead/perks';
import type { HomesteadView } from '#shared/farm/landViews';
import type { Refusal } from '#shared/result';
import type { PictureId } from '../../art/farm/pictures';
import { t } from '../../common/texts';
import type { FarmTexts } from '../facts';
import { KNACK_PICTURES } from '../pictures';
import { useFarm } from '../store';
import { useHand } from './hand';

interface Option {
  title: string;
  effects: string[];
  command: Command;
  picture?: PictureId;
  coins?: number;
  whyNot?: Refusal;
}

export interface Decision {
  picture: PictureId;
  title: string;
  story: string;
  options: Option[];
}

/** A happening comes first, because it will not wait. */
function decisionsOf({ happening, perkOffer }: HomesteadView, f: FarmTexts): Decision[] {
  const words = f.homestead;
  const decisions: Decision[] = [];
  if (happening) {
    const options = happening.choices.map((choice, index): Option => ({
      title: words.choices[choice.id],
      effects: words.effects(choice),
      command: { type: 'choose', option: index + 1 },
      coins: choice.coins,
      whyNot: choice.whyNot,
    }));
    const { title, story } = words.happenings[happening.id];
    const otherwise = f.decision.otherwise(options.at(-1)?.title ?? '');
    decisions.push({ picture: happening.id, title, story: `${story} ${otherwise}`, options });
  }
  if (perkOffer) {
    const options = perkOffer.map((id, index): Option => ({
      title: words.perks[id],
      effects: [words.boost(PERKS[id])],
      command: { type: 'perk', option: index + 1 },
      picture: KNACK_PICTURES[PERKS[id].knack],
    }));
    decisions.push({
      picture: 'medal',
      title: f.decision.perk,
      story: f.decision.forGood,
      options,
    });
  }
  return decisions;
}

/** The questions that Homestead is waiting to have answered. None of them stops the game. */
export const useDecision = defineStore('farm.decision', () => {
  const farm = useFarm();
  const hand = useHand();
  const isPutOff = shallowRef(false);

  const waiting = computed(() => {
    const { homestead } = farm.view;
    return homestead && decisionsOf(homestead, t.value.farm)[0];
  });
  /** It gives way while the player works the land. */
  const current = computed(() => (hand.isEmpty && !isPutOff.value ? waiting.value : undefined));

  watch([() => waiting.value?.title, () => farm.news.games], () => (isPutOff.value = false));

  function open(): void {
    hand.drop();
    isPutOff.value = false;
  }

  return { waiting, current, isPutOff, open };
});
