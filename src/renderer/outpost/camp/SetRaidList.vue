<script setup lang="ts">
import { computed } from 'vue';
import { at, sum } from '#shared/lists';
import { RAIDER_IDS } from '#shared/outpost/raid/raiders';
import { LESSONS, SET_RAID_IDS, SET_RAIDS } from '#shared/outpost/raid/setRaids';
import AppButton from '../../common/AppButton.vue';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import StarRow from '../../common/StarRow.vue';
import { t } from '../../common/texts';
import WhoPicture from '../WhoPicture.vue';

const MOST_STARS = 3;

const records = useView('outpost.records');
const texts = computed(() => t.value.outpost.screen.camp);

/** Each is shown by whoever comes first. */
const RAIDS = SET_RAID_IDS.map((id, index) => {
  const leader = at(at(SET_RAIDS[id].waves, 0), 0);
  const raider = RAIDER_IDS.find((one) => leader.startsWith(`${one} `)) ?? 'goblin';
  return { id, number: index + 1, who: { kind: 'raider', raider } as const };
});
const next = computed(
  () =>
    RAIDS.find(({ id }) => !records.value[id]) ??
    RAIDS.find(({ id }) => records.value[id] !== MOST_STARS),
);
</script>

<template>
  <div class="raids">
    <div class="head">
      <h2>{{ t.outpost.screen.tools.setRaids }}</h2>
      <span class="badge">{{
        t.common.stars(sum(Object.values(records)), MOST_STARS * RAIDS.length)
      }}</span>
    </div>
    <p class="small soft">{{ texts.setRaids(LESSONS) }}</p>
    <ol>
      <li v-for="{ id, number, who } in RAIDS" :key="id">
        <button
          type="button"
          :class="{ next: id === next?.id }"
          :data-hint="t.outpost.raid.setRaids[id].story"
          @click="send('outpost.startSetRaid', id)"
        >
          <WhoPicture :who :seed="id" />
          <span class="name small">{{ number }}. {{ t.outpost.raid.setRaids[id].name }}</span>
          <StarRow :stars="records[id] ?? 0" class="small" />
        </button>
      </li>
    </ol>
    <AppButton v-if="next" look="primary" @click="send('outpost.startSetRaid', next.id)">
      {{ texts.play(t.outpost.raid.setRaids[next.id].name) }}
    </AppButton>
  </div>
</template>

<style scoped>
.raids {
  display: grid;
  grid-template-rows: auto auto minmax(0, 1fr) auto;
  gap: 0.55rem;
}
.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
ol {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.3rem;
  padding: 2px;
  overflow-y: auto;
}
li button {
  display: grid;
  grid-template-columns: 2.7rem minmax(0, 1fr);
  align-items: center;
  gap: 0 0.5rem;
  width: 100%;
  padding: 0.2rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline-offset: -1px;
  text-align: left;
}
li button:hover {
  background: var(--surface-hover);
}
li .next {
  border-color: var(--accent);
  background: var(--accent-soft);
}
.portrait {
  grid-row: span 2;
}
.name {
  font-weight: 600;
  line-height: 1.1;
}
</style>
