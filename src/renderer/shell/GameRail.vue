<script setup lang="ts">
import { GAMES } from '#shared/games';
import IconFarm from '~icons/game-icons/barn';
import IconBattle from '~icons/game-icons/crossed-swords';
import IconHeroes from '~icons/game-icons/rolling-dices';
import IconOutpost from '~icons/game-icons/watchtower';
import IconKeys from '~icons/lucide/keyboard';
import IconSettings from '~icons/lucide/settings';
import IconSound from '~icons/lucide/volume-2';
import IconMuted from '~icons/lucide/volume-x';
import AppButton from '../common/AppButton.vue';
import { useView } from '../common/bridge';
import { openPanel } from '../common/panels';
import { send } from '../common/send';
import { t } from '../common/texts';

const ICONS = { battle: IconBattle, farm: IconFarm, heroes: IconHeroes, outpost: IconOutpost };
const shell = useView('shell');
</script>

<template>
  <nav class="rail" :aria-label="t.common.shell.games">
    <button
      v-for="game in GAMES"
      :key="game"
      class="game"
      :data-game="game"
      :aria-current="game === shell.game && !shell.atDoor ? 'page' : undefined"
      @click="send('shell.show', game)"
    >
      <component :is="ICONS[game]" aria-hidden="true" />
      {{ t.common.games[game] }}
    </button>
    <div class="tools">
      <AppButton
        look="quiet"
        :icon="shell.preferences.muted ? IconMuted : IconSound"
        :label="t.common.settings.mute"
        :aria-pressed="shell.preferences.muted"
        @click="send('shell.prefer', { muted: !shell.preferences.muted })"
      />
      <AppButton
        look="quiet"
        :icon="IconKeys"
        :label="t.common.panels.shortcuts"
        @click="openPanel = 'shortcuts'"
      />
      <AppButton
        look="quiet"
        :icon="IconSettings"
        :label="t.common.panels.settings"
        @click="openPanel = 'settings'"
      />
    </div>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  gap: 0.45rem;
  width: 4.9rem;
  padding: 0.6rem 0.4rem;
  border-right: 1px solid var(--line);
  background: var(--surface-sunken);
}
/* Each game is one arched panel of the triptych. */
.game {
  display: grid;
  justify-items: center;
  gap: 0.2rem;
  padding: 0.9rem 0 0.45rem;
  border-radius: 2rem 2rem var(--radius) var(--radius);
  font-size: var(--text-small);
  font-weight: 500;
}
.game svg {
  color: var(--accent);
  font-size: 1.75rem;
}
.game:hover {
  background: var(--accent-soft);
}
.game[aria-current] {
  background: var(--accent);
  color: var(--on-accent);
}
.game[aria-current] svg {
  color: inherit;
}
.tools {
  display: grid;
  justify-content: center;
  gap: 0.2rem;
  margin-top: auto;
  color: var(--ink-soft);
  font-size: 1.1rem;
}
</style>
