<script setup lang="ts">
import IconDelete from '~icons/lucide/trash-2';
import AppButton from '../common/AppButton.vue';
import { useView } from '../common/bridge';
import { send } from '../common/send';
import { t } from '../common/texts';
import ExportMenu from './ExportMenu.vue';
import RosterList from './RosterList.vue';
import { nameText, useHeroes } from './store';

const store = useHeroes();
const roster = useView('heroes.roster');
</script>

<template>
  <section class="roster card" :aria-label="t.heroes.roster.title">
    <div class="head">
      <h2>{{ t.heroes.roster.title }}</h2>
      <template v-if="roster.size > 0">
        <span class="count soft small">{{ t.format.number(roster.size) }}</span>
        <ExportMenu :label="t.heroes.exports.roster" scope="roster" icon-only />
        <AppButton
          v-if="store.mode === 'hero' && store.view.selected"
          look="quiet"
          small
          :icon="IconDelete"
          :label="t.heroes.roster.delete"
          @click="send('heroes.delete', store.view.selected.id)"
        />
      </template>
    </div>
    <RosterList
      v-if="roster.size > 0"
      :roster="roster"
      @move="store.moveSelection"
      @select="store.select"
    />
    <p v-else class="empty soft small">{{ t.heroes.roster.empty }}</p>
    <div role="status">
      <div v-if="store.view.lastChange?.kind === 'deletion'" class="deleted small">
        <span>{{ t.heroes.roster.deleted(nameText(store.view.lastChange.name)) }}</span>
        <AppButton small @click="store.undo">{{ t.heroes.roster.restore }}</AppButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.roster {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
}
.head {
  display: flex;
  align-items: center;
  height: 2.6rem;
  padding: 0 0.4rem 0 0.8rem;
  border-bottom: 1px solid var(--line);
}
h2 {
  font-size: 1.2rem;
}
.count {
  flex: 1;
  margin-left: 0.5rem;
}
.empty {
  align-self: center;
  padding: 1rem;
  text-align: center;
}
.deleted {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
  padding: 0.4rem 0.5rem 0.4rem 0.8rem;
  border-top: 1px solid var(--line);
  background: var(--accent-soft);
  line-height: 1.2;
}
.deleted span {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
