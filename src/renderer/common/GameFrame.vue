<script setup lang="ts">
import type { Game } from '#shared/games';
import IconRules from '~icons/lucide/book-open';
import IconOpen from '~icons/lucide/folder-open';
import IconBackups from '~icons/lucide/history';
import IconSave from '~icons/lucide/save';
import IconSaveAs from '~icons/lucide/save-all';
import AppButton from './AppButton.vue';
import { useView } from './bridge';
import { openPanel } from './panels';
import { send } from './send';
import { t } from './texts';

/** The frame of every game: its name, its own `toolbar`, the file buttons and the rules. */
defineProps<{
  game: Game;
  /** The content is a scene, and runs to the window's edges. */
  bleeds?: boolean;
}>();
const shell = useView('shell');
</script>

<template>
  <div class="frame" :class="{ bleeds }" :data-screen="game">
    <div class="top">
      <h1>{{ t.common.games[game] }}</h1>
      <div class="toolbar"><slot name="toolbar" /></div>
      <div class="files">
        <AppButton
          look="quiet"
          :icon="IconOpen"
          :label="t.common.actions.open"
          @click="send('shell.open')"
        />
        <template v-if="shell.document">
          <AppButton
            look="quiet"
            :class="{ unsaved: shell.document.unsaved }"
            :icon="IconSave"
            :label="t.common.actions.save"
            :hint="shell.document.unsaved ? t.common.shell.unsaved : undefined"
            @click="send('shell.save')"
          />
          <AppButton
            look="quiet"
            :icon="IconSaveAs"
            :label="t.common.actions.saveAs"
            @click="send('shell.saveAs')"
          />
          <AppButton
            look="quiet"
            :icon="IconBackups"
            :label="t.common.panels.backups"
            @click="openPanel = 'backups'"
          />
        </template>
        <AppButton look="quiet" :icon="IconRules" @click="openPanel = 'rules'">
          {{ t.common.panels.rules }}
        </AppButton>
      </div>
    </div>
    <div class="content"><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6rem;
  height: 100%;
  padding: 0.6rem 0.9rem 0.9rem;
}
.top {
  display: flex;
  align-items: center;
  gap: 1.1rem;
}
h1 {
  color: var(--accent);
  font-size: 1.9rem;
}
.toolbar {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.5rem;
  min-width: 0;
}
.files {
  display: flex;
}
.unsaved {
  position: relative;
}
.unsaved::after {
  position: absolute;
  top: 0.25rem;
  right: 0.25rem;
  width: 0.45rem;
  height: 0.45rem;
  border-radius: 50%;
  background: var(--accent);
  content: '';
}
.content {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.bleeds {
  padding-bottom: 0;
}
.bleeds .content {
  margin-inline: -0.9rem;
}
</style>
