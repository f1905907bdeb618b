<script setup lang="ts">
import type { Choice } from '#shared/battle/views';
import IconFocus from '~icons/lucide/crosshair';
import IconToMove from '~icons/lucide/hourglass';
import IconHint from '~icons/lucide/lightbulb';
import IconKill from '~icons/lucide/skull';
import IconThreat from '~icons/lucide/sword';
import { MOVE_ICONS } from '../moveIcons';
import { useBattle } from '../store';

/** What a commander needs to know of one unit. The unit's name says the same in words. */
defineProps<{
  choice?: Choice;
  isAimedAt: boolean;
  isHinted: boolean;
  /** It is the standing order's target. */
  isFocus: boolean;
  toMove?: boolean;
  /** What it hits for. */
  threat?: number;
}>();
const store = useBattle();
</script>

<template>
  <span class="marks" aria-hidden="true">
    <span class="overhead">
      <IconHint v-if="isHinted" class="mark hinted" />
      <IconFocus v-if="isFocus" class="mark focus" />
      <span
        v-if="choice && (isAimedAt || choice.kills || choice.action !== 'attack')"
        class="mark offer"
        :data-action="choice.action"
      >
        <template v-if="choice.action === 'attack'">
          −{{ store.narrator.hp(choice.damage) }}<IconKill v-if="choice.kills" />
        </template>
        <component :is="MOVE_ICONS[choice.ability]" v-else />
      </span>
    </span>
    <span v-if="toMove || threat" class="mark prospects" :class="{ due: toMove }">
      <IconToMove v-if="toMove" />
      <template v-if="threat"><IconThreat />{{ store.narrator.hp(threat) }}</template>
    </span>
  </span>
</template>

<style scoped>
.marks {
  color: #fff;
  font-size: max(0.62rem, 11.5 * var(--figure));
  font-weight: 700;
  line-height: 1;
  pointer-events: none;
}
.mark {
  display: flex;
  align-items: center;
  gap: 0.1em;
  height: 1.55em;
  padding: 0 0.3em;
  border: 0.13em solid #241a2b;
  border-radius: 1em;
}
svg.mark {
  width: 1.55em;
  padding: 0.15em;
  font-size: 1.25em;
}
.overhead {
  position: absolute;
  z-index: 2;
  bottom: 92%;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.1em;
  font-size: 1.25em;
  translate: -50% 0;
}
.hinted {
  background: #ffe27a;
  color: #241a2b;
}
.focus {
  background: #fff;
  color: #b3261e;
}
.offer {
  background: var(--action-deep);
}
.prospects {
  position: absolute;
  z-index: 1;
  bottom: calc(21 * var(--figure));
  left: 78%;
  background: #4a3d52;
}
.due {
  background: #ffe9a8;
  color: #241a2b;
}
</style>
