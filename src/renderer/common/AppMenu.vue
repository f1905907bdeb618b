<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Component } from 'vue';
import AppButton from './AppButton.vue';

/** A button that drops down a list of commands. Its slot and other props are an `AppButton`'s. */
defineProps<{
  items: readonly { label: string; icon?: Component; run: () => unknown }[];
  whyNot?: string;
}>();
defineOptions({ inheritAttrs: false });
</script>

<template>
  <AppButton v-if="whyNot" v-bind="$attrs" :why-not="whyNot">
    <template v-if="$slots.default" #default><slot /></template>
  </AppButton>
  <DropdownMenuRoot v-else :modal="false">
    <DropdownMenuTrigger as-child>
      <AppButton v-bind="$attrs">
        <template v-if="$slots.default" #default><slot /></template>
      </AppButton>
    </DropdownMenuTrigger>
    <DropdownMenuPortal to="main">
      <DropdownMenuContent class="menu card" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="item in items"
          :key="item.label"
          class="menu-item"
          @select="item.run()"
        >
          <component :is="item.icon" v-if="item.icon" aria-hidden="true" />
          {{ item.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<!-- Not scoped: the portal takes these elements out of the component's reach. -->
<style>
.menu.card {
  z-index: 60;
  padding: 0.3rem;
  border-color: var(--line-strong);
  outline: 0;
  box-shadow: var(--shadow-high);
}
.menu-item {
  display: flex;
  align-items: center;
  gap: 0.5em;
  padding: 0.4rem 0.7rem;
  border-radius: var(--radius);
  outline-offset: -2px;
  cursor: pointer;
}
.menu-item[data-highlighted] {
  background: var(--accent-soft);
}
</style>
