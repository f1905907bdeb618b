<script setup lang="ts">
import { computed } from 'vue';
import { GAMES } from '#shared/games';
import { useView } from '../common/bridge';
import { t } from '../common/texts';

const shell = useView('shell');
const modifier = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+';

const groups = computed(() => {
  const { game } = shell.value;
  const { games, shell: words, menu, actions, panels, settings } = t.value.common;
  const everywhere = [
    { keys: GAMES.map((_, index) => `Ctrl+${index + 1}`), action: words.switchGame },
    { keys: ['Ctrl+N'], action: menu.new[game] },
    { keys: ['Ctrl+O'], action: actions.open },
    { keys: ['Ctrl+S'], action: actions.save },
    { keys: ['Ctrl+Shift+S'], action: actions.saveAs },
    { keys: ['Ctrl+Shift+M'], action: settings.mute },
    { keys: ['Ctrl+,'], action: panels.settings },
    { keys: ['F1'], action: panels.rules },
    { keys: ['Ctrl+/'], action: panels.shortcuts },
  ];
  return [
    { title: games[game], shortcuts: t.value[game].help.shortcuts },
    { title: words.everywhere, shortcuts: everywhere },
  ];
});
</script>

<template>
  <div class="groups">
    <section v-for="{ title, shortcuts } in groups" :key="title">
      <h3>{{ title }}</h3>
      <dl>
        <div v-for="{ keys, action } in shortcuts" :key="action">
          <dt>{{ action.replace('…', '') }}</dt>
          <dd>
            <kbd v-for="key in keys" :key="key">{{ key.replace('Ctrl+', modifier) }}</kbd>
          </dd>
        </div>
      </dl>
    </section>
  </div>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 2rem;
}
h3 {
  color: var(--accent);
}
dl > div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  padding: 0.35rem 0;
  border-bottom: 1px solid var(--line);
}
dd {
  display: flex;
  gap: 0.25rem;
}
</style>
