<script setup lang="ts">
import type { Player } from '#shared/heroes/play/views';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import UrgentStrip from './UrgentStrip.vue';

defineProps<{ player: Player }>();
const store = usePlay();
</script>

<template>
  <UrgentStrip
    v-if="player.concentrationSave"
    :title="tc.play.status.saveDue(player.concentrationSave)"
  >
    <AppButton
      small
      look="primary"
      @click="store.roll(player, { kind: 'rollConcentration' }, $event)"
    >
      {{ tc.play.health.rollSave }}
    </AppButton>
    <AppButton small @click="store.act(player, { kind: 'keepConcentration' })">
      {{ tc.play.status.kept }}
    </AppButton>
    <AppButton small @click="store.act(player, { kind: 'endConcentration' })">
      {{ tc.play.status.lost }}
    </AppButton>
  </UrgentStrip>
</template>
