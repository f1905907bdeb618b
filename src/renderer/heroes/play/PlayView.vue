<script setup lang="ts">
import { computed, watch } from 'vue';
import IconInitiative from '~icons/lucide/swords';
import IconOthers from '~icons/lucide/users';
import AppMenu from '../../common/AppMenu.vue';
import { send } from '../../common/send';
import CharacterHead from '../character/CharacterHead.vue';
import { isCharacter } from '../character/editing';
import LevelUpButton from '../character/LevelUpButton.vue';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import { tc } from '../characterTexts';
import { hueOf } from '../emblems';
import { nameText, useHeroes } from '../store';
import ChecksPanel from './ChecksPanel.vue';
import HandTabs from './hand/HandTabs.vue';
import HealthPanel from './health/HealthPanel.vue';
import RestMenu from './rest/RestMenu.vue';
import RollButton from './RollButton.vue';
import { ignoreHeldEnter, usePlay } from './store';
import DiceTray from './tray/DiceTray.vue';
import VitalStrip from './VitalStrip.vue';

/** The selected character at the table. */
const { player } = defineProps<{ player: SelectedPlayer }>();
const store = usePlay();
const heroes = useHeroes();

const others = computed(() =>
  store.view.characters
    .filter(({ id }) => id !== player.id)
    .map(({ id, name }) => ({ label: nameText(name), run: () => send('heroes.select', id) })),
);
watch(
  () => player.id,
  () => (store.pinned = undefined),
  { immediate: true },
);
</script>

<template>
  <div class="play hued" :style="{ '--hue': hueOf(player.sheet.class) }" @keydown="ignoreHeldEnter">
    <CharacterHead class="banner" :sheet="player.sheet">
      <VitalStrip :player="player" />
      <RollButton
        class="initiative"
        :player="player"
        :test="player.sheet.initiative"
        :action="{ kind: 'rollInitiative' }"
      >
        <span class="small">{{ tc.character.figures.initiative }}</span>
        <IconInitiative aria-hidden="true" />
      </RollButton>
      <div class="commands">
        <div>
          <RestMenu :players="[player]" />
          <AppMenu
            v-if="others.length > 0"
            small
            :icon="IconOthers"
            :label="tc.play.another"
            :items="others"
          />
        </div>
        <LevelUpButton
          small
          :look="player.sheet.experience?.earned ? 'primary' : undefined"
          :sheet="player.sheet"
        />
      </div>
    </CharacterHead>
    <ChecksPanel :player="player" />
    <div :key="player.id" class="middle">
      <HealthPanel :player="player" />
      <HandTabs
        v-if="isCharacter(heroes.view.selected)"
        :player="player"
        :hero="heroes.view.selected"
      />
    </div>
    <DiceTray :player="player" />
  </div>
</template>

<style scoped>
.play {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(15rem, 2fr) minmax(0, 6fr) minmax(18rem, 3fr);
  gap: 0.6rem;
}
.play .banner {
  grid-column: 1 / -1;
  padding-block: 0.35em;
  border-radius: var(--radius-large);
  font-size: 0.92rem;
}
.banner :deep(h2) {
  font-size: 1.75em;
}
.banner :deep(.lineage) {
  display: block;
  white-space: nowrap;
}
.initiative {
  display: grid;
  grid-template-columns: auto auto;
  place-items: center;
  padding: 0.3em 0.6em;
  border: 1px solid var(--accent);
}
.initiative .small {
  grid-column: 1 / -1;
}
.initiative :deep(.bonus) {
  font: 700 1.6em/1.1 var(--font-heading);
}
.commands {
  display: grid;
  gap: 0.3rem;
}
.commands > div {
  display: flex;
  gap: 0.3rem;
}
.commands > div > :deep(:first-child) {
  flex: 1;
}
.middle {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
