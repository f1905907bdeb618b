<script setup lang="ts">
import { computed } from 'vue';
import type { UnitStatistics } from '#shared/battle/log';
import FigurePicture from '../../art/FigurePicture.vue';
import { t } from '../../common/texts';
import { useBattle } from '../store';
import { unitFigure } from '../unitFigures';

/** The unit that did most for its side. */
const { statistics } = defineProps<{ statistics: UnitStatistics }>();
const store = useBattle();
const unit = computed(() => store.narrator.unit(statistics.id));
const figure = computed(() => {
  const { race, role, id } = unit.value;
  return unitFigure(race, role, `${store.battle.seed}/${id}`);
});
</script>

<template>
  <div class="hero small" :data-race="unit.race">
    <FigurePicture :figure="figure" crop="portrait" />
    <p>
      <span class="soft">{{ t.battle.result.didMost(unit.race) }}</span>
      <b>{{ store.narrator.name(unit.id) }}</b>
      {{ t.battle.result.deeds(store.narrator.hp(statistics.dealt), statistics.kills) }}
    </p>
  </div>
</template>

<style scoped>
.hero {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
svg {
  width: 3.1rem;
  height: 3.1rem;
  border-radius: var(--radius);
  background: var(--race-deep);
}
p {
  display: grid;
  line-height: 1.25;
}
b {
  color: var(--race);
}
</style>
