<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';

const emit = defineEmits<{ close: [] }>();
const recent = useView('outpost.recent');
const texts = computed(() => t.value.outpost.screen.recent);

// Asked for each time, since the terminal adds to the same folder.
void send('outpost.listRecent');

async function open(name: string): Promise<void> {
  if ((await send('outpost.openRecent', name)).ok) emit('close');
}
</script>

<template>
  <AppDialog :title="t.outpost.screen.tools.recent" :width="28" @close="emit('close')">
    <p v-if="recent.length === 0" class="soft">{{ texts.empty }}</p>
    <ul v-else>
      <li v-for="{ name, time, faction, isWon } in recent" :key="name">
        <AppButton look="quiet" @click="open(name)">
          <b>{{ t.outpost.raid.names.factions[faction] }}: {{ isWon ? texts.won : texts.lost }}</b>
          <span class="small soft">{{ t.format.dateTime(time) }}</span>
        </AppButton>
      </li>
    </ul>
  </AppDialog>
</template>

<style scoped>
li > .button {
  justify-content: space-between;
  width: 100%;
}
</style>
