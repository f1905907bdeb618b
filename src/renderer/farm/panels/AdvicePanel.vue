<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Advice } from '#shared/farm/play';
import { sum } from '#shared/lists';
import type { PictureId } from '../../art/farm/pictures';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { useHand } from '../land/hand';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';

const MOST_SALES_LISTED = 3;
const REASON_PICTURES: Partial<Record<Advice['reason']['type'], PictureId>> = {
  order: 'board',
  land: 'land',
  barn: 'barn',
  wait: 'sun',
  makeWay: 'land',
  choose: 'fair',
  perk: 'medal',
};

const farm = useFarm();
const hand = useHand();
const f = computed(() => t.value.farm);

const advice = useAnswer(() => {
  // Read so that the planner is asked again after every move.
  void farm.view;
  return send('farm.advise');
});
const moves = computed(() => advice.value?.filter(({ reason }) => reason.type !== 'wait') ?? []);

/** One line of the list: a step or, folded together, all the sales. */
interface Line {
  steps: Advice[];
  picture: PictureId;
  title: string;
  reason?: string;
}

const unfolded = shallowRef(false);

/** A large farm sells dozens of goods a day, so its sales are folded, in the place of the first. */
const lines = computed(() => {
  const sales = moves.value.filter(({ reason }) => reason.type === 'sale');
  const folded = sales.length > MOST_SALES_LISTED && !unfolded.value ? sales : [];
  const takings = sum(folded.map(({ reason }) => ('takings' in reason ? reason.takings : 0)));
  return advice.value?.flatMap((step): Line | [] => {
    if (step === folded[0]) {
      return {
        steps: folded,
        picture: 'coin',
        title: f.value.advice.sales(folded.length, takings),
      };
    }
    if (folded.includes(step)) return [];
    const [title, reason] = [f.value.move(step), f.value.reason(step.reason)];
    return { steps: [step], picture: pictureOf(step), title, reason };
  });
});

/** The advice last acted on. Until the next arrives, its moves must not be made again. */
let followed: Advice[] | undefined;

function follow(steps: Advice[]): void {
  if (followed === advice.value) return;
  followed = advice.value;
  void farm.play(...steps.map(({ command }) => command)).then((all) => {
    if (!all) followed = undefined;
  });
}

function pictureOf({ command, reason }: Advice): PictureId {
  if (command.type === 'build' || command.type === 'place') return command.id;
  return ('count' in command && command.id) || REASON_PICTURES[reason.type] || 'coin';
}
</script>

<template>
  <div class="farm-tools intro">
    <p class="soft small">{{ f.advice.intro }}</p>
    <AppButton
      small
      :why-not="moves.length > 0 ? undefined : f.advice.nothing"
      @click="follow(moves)"
    >
      {{ f.advice.doAll }}
    </AppButton>
  </div>
  <ol v-if="lines">
    <li
      v-for="({ steps, picture, title, reason }, index) in lines"
      :key="index"
      class="farm-row"
      v-on="steps[0] && 'plots' in steps[0].command ? hand.trying(steps[0].command) : {}"
    >
      <FarmPicture :id="picture" :size="1.9" />
      <b>{{ title }}</b>
      <AppButton small :label="`${f.advice.doIt}: ${title}`" @click="follow(steps)">
        {{ f.advice.doIt }}
      </AppButton>
      <p v-if="reason" class="soft small">{{ reason }}</p>
      <p v-else>
        <button class="more soft small" @click="unfolded = true">{{ f.advice.details }}</button>
      </p>
    </li>
  </ol>
  <p v-else class="farm-section soft">{{ f.thinking }}</p>
</template>

<style scoped>
.intro {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}
.more {
  text-align: left;
  text-decoration: underline;
}
.intro p {
  flex: 1;
}
li p {
  grid-column: 2 / -1;
}
li,
p {
  line-height: 1.3;
}
</style>
