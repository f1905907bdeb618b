<script setup lang="ts">
import { computed } from 'vue';
import {
  ITEMS,
  PACKS,
  WEAPONS,
  type ItemId,
  type PackRow,
  type WeaponRow,
} from '#shared/heroes/srd/equipment/index';
import { priceText } from '#shared/heroes/texts/character/measures';
import { countedName } from '#shared/heroes/texts/character/sheet';
import { tc } from '../../characterTexts';

/** What the tables say of an item. */
const { id } = defineProps<{ id: ItemId }>();

const weapons: Partial<Record<ItemId, WeaponRow>> = WEAPONS;
const packs: Partial<Record<ItemId, PackRow>> = PACKS;

const facts = computed(() => {
  const { cost, weight, bundle } = ITEMS[id];
  const weapon = weapons[id];
  const said = [
    weapon && tc.value.srd.weaponCategories[weapon.category],
    bundle && tc.value.editor.gear.bundle(bundle),
    cost && priceText(tc.value, cost),
    weight && tc.value.character.pounds(weight),
  ];
  return said.filter(Boolean).join(' · ');
});
const properties = computed(() =>
  (weapons[id]?.properties ?? [])
    .filter((property) => property !== 'monk')
    .map((property) => tc.value.srd.weaponProperties[property]),
);
const contents = computed(() =>
  Object.entries(packs[id]?.contents ?? {})
    .map(([item, count]) =>
      countedName(tc.value, { term: { kind: 'item', id: item as ItemId }, count }),
    )
    .join(', '),
);
</script>

<template>
  <div class="item selectable">
    <p v-if="facts" class="facts soft">{{ facts }}</p>
    <p>{{ tc.srd.items[id].summary }}</p>
    <p v-for="{ name, summary } in properties" :key="name" class="small">
      <b>{{ name }}.</b> {{ summary }}
    </p>
    <p v-if="contents" class="small">{{ contents }}</p>
  </div>
</template>

<style scoped>
.item {
  display: grid;
  gap: 0.4em;
}
.facts {
  font-style: italic;
}
</style>
