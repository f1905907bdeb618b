<script setup lang="ts">
import { computed, useId } from 'vue';
import { FIGURES, valueOf } from '#shared/battle/figures';
import { LADDER, type RungId } from '#shared/battle/ladder';
import { otherSide, ROLES, type Race, type Role } from '#shared/battle/races';
import { editLines } from '#shared/battle/texts/phrases';
import IconWon from '~icons/game-icons/laurels-trophy';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { PORTRAITS } from '../emblems';
import RaceToken from '../RaceToken.vue';
import { useBattle } from '../store';

const { rung } = defineProps<{ rung: RungId; number: number; best?: number; isNext: boolean }>();
const store = useBattle();
const titleId = useId();

const { setup, command, face } = LADDER[rung];
const squadOf = (race: Race): { race: Race; units: Role[] } => ({
  race,
  units: ROLES.flatMap((role) =>
    Array<Role>(valueOf(setup.edits, `${race}.${role}.count`)).fill(role),
  ),
});
const [own, foe] = [squadOf(setup[command.side]), squadOf(setup[otherSide(command.side)])];

/** The edits that the rows of portraits do not show. */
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
    <div class="banner" :data-race="foe.race">
      <component :is="PORTRAITS[foe.race][face]" aria-hidden="true" />
      <span class="small">{{ number }} · {{ t.battle.ladder.foes[command.opponent] }}</span>
      <h2 :id="titleId">{{ t.battle.ladder.rungs[rung].name }}</h2>
    </div>
    <div class="body small">
      <p>{{ t.battle.ladder.rungs[rung].story }}</p>
      <div v-for="squad in [own, foe]" :key="squad.race">
        <span class="soft">
          {{ squad === own ? t.battle.arena.yours : t.battle.setup.opponent }}:
          {{ t.battle.races[squad.race].toLowerCase() }}, {{ squad.units.length }}
        </span>
        <div class="tokens">
          <RaceToken v-for="(role, n) in squad.units" :key="n" :race="squad.race" :kind="role" />
        </div>
      </div>
      <p v-if="twists.length > 0" class="twists soft">{{ twists.join(' · ') }}</p>
    </div>
    <div class="foot small">
      <span v-if="best" class="best">
        <IconWon aria-hidden="true" />{{ t.battle.ladder.best(best, own.units.length) }}
      </span>
      <span v-else class="soft">{{ t.battle.ladder.notWon }}</span>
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
  grid-template: minmax(3.7rem, 1fr) 11rem auto / minmax(0, 1fr);
  overflow: hidden;
  container-type: inline-size;
}
.next {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.banner {
  position: relative;
  display: grid;
  align-content: end;
  overflow: hidden;
  padding: 0.4rem 0.7rem;
  background: linear-gradient(100deg, #0006, transparent) var(--race-deep);
  color: #fff;
}
.banner svg {
  position: absolute;
  top: 5%;
  right: 0.3rem;
  width: auto;
  height: 110%;
  opacity: 0.3;
}
.body {
  display: grid;
  align-content: start;
  gap: 0.3rem;
  padding: 0.5rem 0.7rem 0;
  line-height: 1.3;
}
.body > :first-child {
  min-height: 2.6em;
}
.tokens {
  display: flex;
  gap: 0.5cqw;
  font-size: 3.45cqw;
}
.twists {
  font-size: 0.75rem;
}
.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  padding: 0.3rem 0.7rem 0.6rem;
  line-height: 1.15;
}
.best {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  color: var(--gold);
  font-weight: 600;
}
</style>
