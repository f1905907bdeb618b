<script setup lang="ts">
import type { Player, ShownEntry } from '#shared/heroes/play/views';
import IconAgain from '~icons/lucide/dices';
import AppButton from '../../../common/AppButton.vue';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';

/** Rolls an entry's spell for a later turn, as it was cast. */
defineProps<{ player: Player; entry: Pick<ShownEntry, 'again' | 'slot'> }>();
const store = usePlay();
</script>

<template>
  <AppButton
    v-if="entry.again"
    small
    :icon="IconAgain"
    :hint="tc.play.spells.againHint"
    @click="store.roll(player, { kind: 'rollSpell', id: entry.again, slot: entry.slot }, $event)"
  >
    <slot>{{ tc.play.spells.again }}</slot>
  </AppButton>
</template>
