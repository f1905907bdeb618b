<script setup lang="ts">
import type { SkillLine } from '#shared/heroes/character/sheet';

/** A ring, a dot for proficiency, or a ringed dot for expertise. The figure's explanation says it in words. */
defineProps<{ training?: SkillLine['training'] }>();
</script>

<template>
  <i :class="training" />
</template>

<style scoped>
i {
  flex: none;
  width: 0.65em;
  height: 0.65em;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
}
.proficient,
.expert {
  border-color: var(--accent);
  background: var(--accent);
}
.expert {
  outline: 1px solid var(--accent);
  outline-offset: 1.5px;
}
</style>
