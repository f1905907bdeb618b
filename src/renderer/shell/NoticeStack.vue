<script setup lang="ts">
import IconInfo from '~icons/lucide/info';
import IconProblem from '~icons/lucide/triangle-alert';
import IconClose from '~icons/lucide/x';
import AppButton from '../common/AppButton.vue';
import { announcement, dismiss, notices } from '../common/notices';
import { t } from '../common/texts';
</script>

<template>
  <div class="notices" role="status" aria-live="polite" aria-atomic="false">
    <div v-for="notice in notices" :key="notice.text" class="notice card" :class="notice.tone">
      <component :is="notice.tone === 'problem' ? IconProblem : IconInfo" aria-hidden="true" />
      <p>{{ notice.text }}</p>
      <AppButton
        look="quiet"
        small
        :icon="IconClose"
        :label="t.common.actions.dismiss"
        @pointerdown.stop
        @click="dismiss(notice)"
      />
    </div>
  </div>
  <p class="visually-hidden announcement" aria-live="polite">{{ announcement }}</p>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 70;
  /* The one corner where no screen has a bar of controls. */
  right: 1.2rem;
  bottom: 1.2rem;
  display: grid;
  justify-items: end;
  gap: 0.4rem;
  width: 24rem;
  pointer-events: none;
}
/* A large dialog has its buttons in that corner. */
body:has(> .dialog) .notices {
  inset: 0.6rem 0 auto;
  justify-items: center;
  margin-inline: auto;
}
.notice {
  --tone: var(--accent);
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.35rem 0.4rem 0.35rem 0.9rem;
  border-color: var(--tone);
  box-shadow: var(--shadow-high);
  overflow-wrap: anywhere;
}
.problem {
  --tone: var(--bad);
}
.notice > svg {
  color: var(--tone);
}
/* Clicks go through a notice to whatever it covers. */
.notice button {
  pointer-events: auto;
}
.announcement {
  top: 0;
}
</style>
