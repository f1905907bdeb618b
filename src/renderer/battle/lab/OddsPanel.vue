<script setup lang="ts">
import { MATCHUPS, SIDES } from '#shared/battle/races';
import { t } from '../../common/texts';
import RaceToken from '../RaceToken.vue';
import FaceOff from './FaceOff.vue';
import OddsResult from './OddsResult.vue';
import RunBar from './RunBar.vue';
import { useLab } from './store';

const lab = useLab();
</script>

<template>
  <div class="odds">
    <RunBar kind="odds" />
    <p v-if="!lab.results.odds" class="soft">{{ t.battle.lab.oddsEmpty }}</p>
    <ul :class="{ stale: lab.isStale('odds') }">
      <li v-for="(matchup, row) in MATCHUPS" :key="row">
        <h3>
          <RaceToken v-for="side in SIDES" :key="side" :class="side" :race="matchup[side]" />
          {{ t.battle.matchup(matchup) }}
        </h3>
        <template
          v-for="result in lab.results.odds?.rows.slice(row, row + 1)"
          :key="result.standard.setup.dark"
        >
          <OddsResult :odds="result.standard" :rules="result.edited && 'standard'" />
          <OddsResult v-if="result.edited" :odds="result.edited" rules="edited" />
        </template>
        <FaceOff v-if="!lab.results.odds" :matchup="matchup"><b class="unknown">?</b></FaceOff>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.odds {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  min-height: 100%;
  padding: 0.6rem 0.8rem 0.8rem;
}
ul {
  display: grid;
  flex: 1;
  grid-template: 1fr 1fr / repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
}
.stale {
  filter: grayscale(1);
}
li {
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  padding: 0.5rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
h3 {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
h3 svg {
  font-size: 0.9rem;
}
h3 .dark {
  order: 1;
  scale: -1 1;
}
.unknown {
  margin: auto;
  color: var(--ink-soft);
  font: 700 3.6rem var(--font-heading);
}
</style>
