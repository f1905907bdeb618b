<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import IconArena from '~icons/lucide/swords';
import IconLab from '~icons/lucide/flask-conical';
import IconLadder from '~icons/lucide/trophy';
import AppChoice from '../common/AppChoice.vue';
import GameFrame from '../common/GameFrame.vue';
import { onMenuNew, useKeys } from '../common/keys';
import { t } from '../common/texts';
import ArenaPlace from './arena/ArenaPlace.vue';
import ArenaTools from './arena/ArenaTools.vue';
import './colours.css';
import { PLACES, useBattle } from './store';

const SCREENS = {
  arena: ArenaPlace,
  ladder: defineAsyncComponent(() => import('./ladder/LadderPlace.vue')),
  lab: defineAsyncComponent(() => import('./lab/LabPlace.vue')),
};
const ICONS = { arena: IconArena, ladder: IconLadder, lab: IconLab };

const store = useBattle();
const places = computed(() =>
  PLACES.map((value) => ({ value, label: t.value.battle.places[value], icon: ICONS[value] })),
);

onMenuNew(store.fight);
useKeys({ KeyN: store.fight });
</script>

<template>
  <GameFrame game="battle" :bleeds="store.place === 'arena'">
    <template #toolbar>
      <AppChoice
        v-model="store.place"
        :label="t.battle.places.label"
        :options="places"
        hide-label
      />
      <ArenaTools v-if="store.place === 'arena'" />
    </template>
    <KeepAlive><component :is="SCREENS[store.place]" /></KeepAlive>
  </GameFrame>
</template>
