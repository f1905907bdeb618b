<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { WORKSHOPS } from '#shared/farm/catalog';
import type { Advice, Command } from '#shared/farm/play';
import { sum } from '#shared/lists';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import type { PictureId } from '../pictures';
import { useFarm } from '../store';
import { useAnswer } from '../useAnswer';

const MOST_SALES_LISTED = 3;

const farm = useFarm();
const f = computed(() => t.value.farm);

const advice = useAnswer(() => {
  // Read so that the planner is asked again after every move.
  void farm.view;
  return send('farm.advise');
});
const moves = computed(() => advice.value?.filter(({ reason }) => reason.type !== 'wait') ?? []);

/** A large farm sells dozens of goods a day, so its sales are folded into one line. */
const sales = computed(() => moves.value.filter(({ reason }) => reason.type === 'sale'));
const takings = computed(() =>
  sum(sales.value.map(({ reason }) => ('takings' in reason ? reason.takings : 0))),
);
const unfolded = shallowRef(false);
const isFolded = computed(() => sales.value.length > MOST_SALES_LISTED && !unfolded.value);
const listed = computed(() =>
  advice.value?.filter((step) => !isFolded.value || !sales.value.includes(step)),
);

/** The advice last acted on. A double click must not make its purchases twice. */
let followed: Advice[] | undefined;

function follow(steps: Advice[]): void {
  if (followed === advice.value) return;
  followed = advice.value;
  void farm.play(...steps.map(({ command }) => command)).then((all) => {
    if (!all) followed = undefined;
  });
}

function pictureOf(command: Command): PictureId {
  switch (command.type) {
    case 'buy':
    case 'plant':
    case 'remove':
    case 'sell':
      return command.id ?? 'coin';
    case 'build':
      return WORKSHOPS[command.id].product;
    case 'improve':
      return 'land';
    case 'enlarge':
      return 'barn';
    case 'deliver':
      return 'order';
    default:
      return 'summer';
  }
}
</script>

<template>
  <div class="farm-tools intro">
    <FarmPicture id="advice" :size="1.6" />
    <p class="soft small">{{ f.advice.intro }}</p>
    <AppButton
      small
      :why-not="moves.length > 0 ? undefined : f.advice.nothing"
      @click="follow(moves)"
    >
      {{ f.advice.doAll }}
    </AppButton>
  </div>
  <ol v-if="listed">
    <li v-if="isFolded" class="farm-row">
      <FarmPicture id="coin" :size="1.9" />
      <div>
        <b>{{ f.advice.sales(sales.length, takings) }}</b>
        <p>
          <button class="more soft small" @click="unfolded = true">{{ f.advice.details }}</button>
        </p>
      </div>
      <AppButton
        small
        :label="`${f.advice.doIt}: ${f.advice.sales(sales.length, takings)}`"
        @click="follow(sales)"
        >{{ f.advice.doIt }}</AppButton
      >
    </li>
    <li v-for="({ command, reason }, index) in listed" :key="index" class="farm-row">
      <FarmPicture :id="pictureOf(command)" :size="1.9" />
      <div>
        <b>{{ f.command(command) }}</b>
        <p class="soft small">{{ f.reason(reason) }}</p>
      </div>
      <AppButton
        small
        :label="`${f.advice.doIt}: ${f.command(command)}`"
        @click="follow([{ command, reason }])"
      >
        {{ f.advice.doIt }}
      </AppButton>
    </li>
  </ol>
  <p v-else class="farm-heading soft">{{ f.thinking }}</p>
</template>

<style scoped>
.intro {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}
.more {
  text-decoration: underline;
}
.intro p {
  flex: 1;
}
li,
p {
  line-height: 1.3;
}
</style>
