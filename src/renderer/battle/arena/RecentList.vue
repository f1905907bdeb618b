<script setup lang="ts">
import { SIDES } from '#shared/battle/races';
import IconFolder from '~icons/lucide/folder-open';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import RaceToken from '../RaceToken.vue';

const recent = useView('battle.recent');

// Asked for each time, since the terminal adds to the same folder.
void send('battle.listRecent');
</script>

<template>
  <div class="recent">
    <p v-if="recent.length === 0" class="empty soft">{{ t.battle.recent.empty }}</p>
    <ul v-else :aria-label="t.battle.recent.title">
      <li v-for="battle in recent" :key="battle.name">
        <button type="button" @click="send('battle.openRecent', battle.name)">
          <RaceToken v-for="side in SIDES" :key="side" :race="battle[side]" />
          <span class="about">
            <b>{{ t.battle.matchup(battle) }}</b>
            <span class="small soft">{{ t.format.dateTime(battle.time) }}</span>
            <span
              v-if="battle.seed"
              class="small soft"
              v-text="`${t.common.seed.label}: ${battle.seed}`"
            />
          </span>
        </button>
      </li>
    </ul>
    <AppButton small :icon="IconFolder" @click="send('battle.showLogs')">
      {{ t.battle.recent.showFolder }}
    </AppButton>
  </div>
</template>

<style scoped>
.recent {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.5rem;
  height: 100%;
  padding: 0.5rem;
}
.empty {
  padding: 2rem 0.9rem;
  text-align: center;
}
ul {
  overflow-y: auto;
}
li button {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  width: 100%;
  padding: 0.4rem;
  border-radius: var(--radius);
  outline-offset: -2px;
  text-align: left;
}
li button:hover {
  background: var(--surface-hover);
}
.about {
  display: grid;
  margin-left: 0.4rem;
  line-height: 1.25;
}
.about * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
</style>
