<script setup lang="ts">
import { computed, watch } from 'vue';
import { MAX_BATTLES, type ExperimentKind } from '#shared/battle/odds';
import IconExport from '~icons/lucide/download';
import IconRun from '~icons/lucide/play';
import IconCancel from '~icons/lucide/square';
import AppButton from '../../common/AppButton.vue';
import { announce } from '../../common/notices';
import SeedField from '../../common/SeedField.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { useLab } from './store';

/** Starts, follows and cancels an experiment. The slot takes the experiment's own fields. */
const { kind } = defineProps<{ kind: ExperimentKind }>();
const lab = useLab();
const run = computed(() => lab.results[kind]);
const isRunning = computed(() => run.value?.state === 'running');
const state = computed(() => (lab.isStale(kind) && !isRunning.value ? 'stale' : run.value?.state));
const remark = computed(() => {
  const { stale, restored } = t.value.battle.lab;
  if (lab.isStale(kind)) return stale;
  return state.value === 'restored' ? restored : undefined;
});

watch(state, (now) => now && announce(t.value.battle.lab.states[now]));
</script>

<template>
  <form class="run" @submit.prevent="isRunning ? send('battle.cancelLab') : lab.run()">
    <div v-if="$slots.default" class="row"><slot /></div>
    <div class="row">
      <label class="field">
        <span>{{ t.battle.lab.battles }}</span>
        <input
          v-model="lab.form.battles[kind]"
          class="input"
          size="9"
          inputmode="numeric"
          :data-hint="t.battle.lab.battlesHint(MAX_BATTLES)"
        />
      </label>
      <SeedField v-model="lab.seed" />
      <AppButton
        class="go"
        :look="isRunning ? undefined : 'primary'"
        :icon="isRunning ? IconCancel : IconRun"
        submit
      >
        {{ isRunning ? t.common.actions.cancel : t.battle.lab.run }}
      </AppButton>
      <div class="status small">
        <template v-if="run && state">
          <span class="soft">
            {{ t.battle.lab.states[state] }} · {{ t.common.seed.label }}:
            <span class="selectable">{{ run.asked.seed }}</span>
          </span>
          <progress :value="run.share" :aria-label="t.battle.lab.progress" />
        </template>
      </div>
      <AppButton
        :icon="IconExport"
        :label="t.battle.lab.export"
        :why-not="run ? undefined : t.battle.refusals['battle.nothingToExport']({})"
        @click="send('battle.exportLab', kind)"
      />
    </div>
    <p v-if="remark" class="remark small">{{ remark }}</p>
  </form>
</template>

<style scoped>
.run {
  display: grid;
  gap: 0.4rem;
}
.row {
  display: flex;
  align-items: end;
  gap: 0.5rem;
}
.go {
  min-width: 8.5rem;
}
.status {
  display: grid;
  flex: 1;
  gap: 0.2rem;
  min-width: 0;
  padding-bottom: 0.2rem;
}
.status > span {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.remark {
  padding: 0.2rem 0.6rem;
  border-radius: var(--radius);
  background: var(--accent-soft);
  font-weight: 600;
}
progress {
  width: 100%;
  height: 0.4rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}
progress::-webkit-progress-bar {
  background: var(--surface-sunken);
}
progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
