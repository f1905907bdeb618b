<script setup lang="ts" generic="Id extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import type { Component } from 'vue';

/** Tabs over one scrolling panel. Each tab's content is the slot named by its id. */
defineProps<{
  label: string;
  tabs: readonly { id: Id; label: string; icon?: Component; badge?: string | number }[];
}>();
const current = defineModel<Id>({ required: true });
</script>

<template>
  <TabsRoot v-model="current" class="tabs">
    <TabsList class="tab-list" :aria-label="label">
      <TabsTrigger v-for="tab in tabs" :key="tab.id" class="tab" :value="tab.id">
        <component :is="tab.icon" v-if="tab.icon" aria-hidden="true" />
        {{ tab.label }}
        <span v-if="tab.badge" class="badge">{{ tab.badge }}</span>
      </TabsTrigger>
    </TabsList>
    <TabsContent v-for="tab in tabs" :key="tab.id" class="tab-panel" :value="tab.id">
      <slot :name="tab.id" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.tab-list {
  display: flex;
  padding: 0 0.4rem;
  border-bottom: 1px solid var(--line);
}
.tab {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  height: 2.6rem;
  margin-bottom: -1px;
  padding: 0 0.4rem;
  border-bottom: 2px solid transparent;
  outline-offset: -4px;
  color: var(--ink-soft);
  font-weight: 500;
  white-space: nowrap;
}
.tab:hover,
.tab[aria-selected='true'] {
  color: var(--ink);
}
.tab[aria-selected='true'] {
  border-color: var(--accent);
}
.tab-panel {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  outline-offset: -2px;
}
</style>
