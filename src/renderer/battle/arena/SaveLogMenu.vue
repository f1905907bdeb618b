<script setup lang="ts">
import { computed } from 'vue';
import { LOG_FORMATS } from '#shared/battle/log';
import IconSave from '~icons/lucide/save';
import AppMenu from '../../common/AppMenu.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';

const items = computed(() =>
  LOG_FORMATS.map((format) => ({
    label: t.value.battle.arena.formats[format],
    run: () => send('battle.saveLog', format),
  })),
);
</script>

<template>
  <AppMenu :items="items" small :icon="IconSave">{{ t.battle.arena.saveLog }}</AppMenu>
</template>
