<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import type { BackupView } from '#shared/common/contract';
import AppButton from '../common/AppButton.vue';
import { notify } from '../common/notices';
import { openPanel } from '../common/panels';
import { send } from '../common/send';
import { t } from '../common/texts';

const backups = shallowRef<BackupView[]>();

onMounted(async () => {
  const listed = await send('shell.backups');
  if (listed.ok) backups.value = listed.value;
});

async function restore(time: number): Promise<void> {
  if (!(await send('shell.restore', time)).ok) return;
  openPanel.value = undefined;
  notify(t.value.common.backups.restored);
}
</script>

<template>
  <p class="soft">{{ t.common.backups.intro }}</p>
  <p v-if="backups?.length === 0" class="none">{{ t.common.backups.none }}</p>
  <ul v-else>
    <li v-for="{ time, summary, fileName } in backups" :key="time">
      <div>
        <p>{{ summary }}</p>
        <p class="soft small">
          {{ t.format.dateTime(time) }} · {{ fileName ?? t.common.files.untitled }}
        </p>
      </div>
      <AppButton small :aria-description="summary" @click="restore(time)">
        {{ t.common.backups.restore }}
      </AppButton>
    </li>
  </ul>
</template>

<style scoped>
.none {
  padding: 2rem 0 1rem;
  text-align: center;
}
li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  margin-top: 0.5rem;
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
  overflow-wrap: anywhere;
}
</style>
