<script setup lang="ts">
import type { RaidView } from '#shared/outpost/raid/views';
import { logLines } from '#shared/outpost/texts/raid/narrator';
import IconSave from '~icons/lucide/save';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';

defineProps<{ raid: RaidView }>();
</script>

<template>
  <AppDialog :title="t.outpost.screen.tools.log">
    <p class="soft small selectable">
      {{
        t.outpost.raid.log.title(
          t.outpost.raid.names.factions[raid.faction],
          raid.threat,
          raid.seed,
        )
      }}
    </p>
    <p class="lines selectable">{{ logLines(t, raid, raid.log).join('\n') }}</p>
    <template #actions>
      <AppButton :icon="IconSave" @click="send('outpost.saveLog')">{{
        t.outpost.screen.replay.save
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.lines {
  white-space: pre-wrap;
}
</style>
