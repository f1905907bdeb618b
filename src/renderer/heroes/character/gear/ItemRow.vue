<script setup lang="ts">
import { computed } from 'vue';
import type { ItemLine } from '#shared/heroes/character/sheet';
import { itemPlace } from '#shared/heroes/texts/character/sheet';
import { nameOf, textOf } from '#shared/heroes/texts/character/terms';
import { tc } from '../../characterTexts';
import { open } from '../dialogs';
import { change, type CharacterView } from '../editing';
import ItemCount from './ItemCount.vue';

const { hero, item } = defineProps<{ hero: CharacterView; item: ItemLine }>();

const name = computed(() => nameOf(tc.value, item.term));
const place = computed(() => itemPlace(tc.value, hero.full, item));
</script>

<template>
  <li>
    <button
      type="button"
      class="name"
      :data-hint="textOf(tc, item) || undefined"
      @click="open({ kind: 'item', id: item.term.id })"
    >
      {{ name }}
    </button>
    <template v-if="item.fits && !item.stowed">
      <span v-if="place" class="badge">{{ place }}</span>
      <button
        v-else
        type="button"
        class="wear soft small"
        :aria-label="`${tc.editor.gear.use[item.fits]}: ${name}`"
        @click="change(hero, { kind: 'wear', place: item.fits, id: item.term.id })"
      >
        {{ tc.editor.gear.use[item.fits] }}
      </button>
    </template>
    <ItemCount :hero="hero" :term="item.term" :count="item.count" />
    <span class="weight soft small">{{ item.weight ? tc.character.pounds(item.weight) : '' }}</span>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  padding-inline: 0.4em;
  border-radius: var(--radius);
}
li:nth-child(odd) {
  background: color-mix(in srgb, var(--accent) 5%, transparent);
}
.name {
  flex: 1;
  align-self: stretch;
  padding-block: 0.15em;
  line-height: 1.2;
  overflow-wrap: anywhere;
  text-align: left;
}
button:hover {
  color: var(--accent);
  text-decoration: underline dotted;
}
.wear {
  padding-inline: 0.5rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  white-space: nowrap;
}
.weight {
  min-width: 4.4em;
  text-align: right;
  white-space: nowrap;
}
</style>
