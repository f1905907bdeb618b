<script setup lang="ts">
import { computed } from 'vue';
import { valueOf } from '#shared/battle/figures';
import { attacksOf, KITS } from '#shared/battle/races';
import { t } from '../../common/texts';
import { MOVE_ICONS } from '../moveIcons';
import type { Standing } from '../scene/standing';
import { useBattle } from '../store';

/** The numbers of the figure that is pointed at. It stands in the sky, where it hides nobody. */
const { unit } = defineProps<{ unit?: Standing }>();
const store = useBattle();

const abilities = computed(() => {
  if (!unit) return [];
  const { race, role } = unit;
  return [
    ...attacksOf(race, role).map((ability) => {
      const figure = valueOf(store.battle.setup.edits, `${race}.${role}.${ability}`);
      return { ability, damage: store.narrator.hp(figure) };
    }),
    ...(KITS[race][role].spells ?? []).map((ability) => ({ ability, damage: '' })),
  ];
});

const health = computed(() => {
  if (!unit) return '';
  const { states, hp } = t.value.battle.arena;
  const parts = [
    unit.hp === 0 ? states.dead : hp(store.narrator.hp(unit.hp), store.narrator.hp(unit.fullHp)),
    unit.privileged && states.privileged,
    unit.diseased && states.diseased,
  ];
  return parts.filter(Boolean).join(', ');
});
</script>

<template>
  <div v-if="unit" class="details plaque small" :class="unit.side" role="tooltip">
    <p>
      <b>{{ store.narrator.name(unit.id) }}</b> · {{ health }}
    </p>
    <ul>
      <li v-for="{ ability, damage } in abilities" :key="ability">
        <component :is="MOVE_ICONS[ability]" aria-hidden="true" />
        {{ t.battle.abilities[ability] }} <b>{{ damage }}</b>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.details {
  position: absolute;
  top: 3.9rem;
  max-width: 36%;
  padding: 0.3rem 0.7rem;
  pointer-events: none;
}
.light {
  left: 0.6rem;
}
.dark {
  right: 0.6rem;
}
ul,
li {
  display: flex;
  align-items: center;
  gap: 0.25rem;
}
ul {
  gap: 0.8rem;
}
</style>
