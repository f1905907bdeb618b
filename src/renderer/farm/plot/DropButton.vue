<script setup lang="ts">
import IconClose from '~icons/lucide/x';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useHand } from '../land/hand';

const hand = useHand();
</script>

<template>
  <AppButton
    small
    look="quiet"
    :icon="IconClose"
    :label="t.common.actions.close"
    @click="hand.putDown"
  />
</template>
