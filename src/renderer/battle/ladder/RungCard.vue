<script setup lang="ts">
import { computed, useId } from 'vue';
import { FIGURES, valueOf } from '#shared/battle/figures';
import { LADDER, starsOf, type RungId } from '#shared/battle/ladder';
import { otherSide, ROLES, type Race } from '#shared/battle/races';
import { editLines } from '#shared/battle/texts/phrases';
import { sum } from '#shared/lists';
import AppButton from '../../common/AppButton.vue';
import StarRow from '../../common/StarRow.vue';
import { t } from '../../common/texts';
import RaceToken from '../RaceToken.vue';
import { useBattle } from '../store';
import RungPicture from './RungPicture.vue';

const { rung, best } = defineProps<{
  rung: RungId;
  number: number;
  best?: number;
  isNext: boolean;
}>();
const store = useBattle();
const titleId = useId();

const { setup, command, stars } = LADDER[rung];
const [own, foe] = [setup[command.side], setup[otherSide(command.side)]];
const sizeOf = (race: Race): number =>
  sum(ROLES.map((role) => valueOf(setup.edits, `${race}.${role}.count`)));
const nextStar = computed(() => best && stars.find((needed) => needed > best));

/** The edits that the picture does not show. */
const twists = computed(() =>
  editLines(
    t.value,
    setup.edits,
    FIGURES.filter(({ stat }) => stat !== 'count'),
  ),
);
</script>

<template>
  <li class="rung card" :class="{ next: isNext }">
    <div class="head" :data-race="foe">
      <h2 :id="titleId">{{ number }}. {{ t.battle.ladder.rungs[rung].name }}</h2>
      <span class="small">{{ t.battle.ladder.foes[command.opponent] }}</span>
      <StarRow :stars="starsOf(rung, best)" />
    </div>
    <RungPicture :rung="rung" />
    <div class="body small">
      <p>
        {{ t.battle.ladder.rungs[rung].story }}
        <span v-if="twists.length > 0" class="fine soft">{{ twists.join(' · ') }}</span>
      </p>
      <p class="own soft">
        <RaceToken :race="own" />{{ t.battle.ladder.sides(own, sizeOf(own), sizeOf(foe)) }}
      </p>
    </div>
    <div class="foot small">
      <p v-if="best">
        <b>{{ t.battle.ladder.best(best, sizeOf(own)) }}</b>
        <span v-if="nextStar" class="fine soft">{{ t.battle.ladder.nextStar(nextStar) }}</span>
      </p>
      <p v-else class="soft">{{ t.battle.ladder.notWon }}</p>
      <AppButton
        small
        :look="isNext ? 'primary' : undefined"
        :aria-describedby="titleId"
        @click="store.climb(rung)"
      >
        {{ t.battle.setup.fight }}
      </AppButton>
    </div>
  </li>
</template>

<style scoped>
.rung {
  display: grid;
  grid-row: span 4;
  grid-template: subgrid / minmax(0, 1fr);
  gap: 0;
  overflow: hidden;
}
.next {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.head {
  display: grid;
  grid-template-columns: 1fr auto;
  padding: 0.35rem 0.7rem 0;
  background: var(--race-deep);
  color: #fff;
  line-height: 1.15;
}
h2 {
  grid-column: span 2;
}
.body {
  display: grid;
  align-content: space-between;
  gap: 0.3rem;
  padding: 0.4rem 0.7rem 0;
  line-height: 1.2;
}
.own {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  font-size: 0.8rem;
}
.fine {
  display: block;
  font-size: 0.75rem;
}
.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  padding: 0.3rem 0.7rem 0.5rem;
  line-height: 1.1;
}
.foot b {
  color: var(--gold);
  font-size: 0.8rem;
}
</style>
