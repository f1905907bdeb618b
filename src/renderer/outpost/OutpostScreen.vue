<script setup lang="ts">
import { computed, ref } from 'vue';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import IconNext from '~icons/lucide/arrow-right';
import IconRecent from '~icons/lucide/history';
import IconRetry from '~icons/lucide/rotate-ccw';
import AppButton from '../common/AppButton.vue';
import AppChoice from '../common/AppChoice.vue';
import { useView } from '../common/bridge';
import GameFrame from '../common/GameFrame.vue';
import { named } from '../common/options';
import { send } from '../common/send';
import { t } from '../common/texts';
import CampPlace from './camp/CampPlace.vue';
import RecentDialog from './camp/RecentDialog.vue';
import SetRaidList from './camp/SetRaidList.vue';
import SkirmishPanel from './camp/SkirmishPanel.vue';
import FightTable from './fight/FightTable.vue';
import './plaque.css';
import RaidTools from './RaidTools.vue';
import { skirmishSetting } from './setting';
import YearTable from './year/YearTable.vue';
import YearTools from './year/YearTools.vue';

const TABS = ['year', 'skirmish', 'setRaids'] as const;

const inFront = useView('outpost.mode');
const table = useView('outpost.raid');
const isYear = computed(() => inFront.value === 'year');
/** A single raid. The year shows its own. */
const raid = computed(() => (isYear.value ? null : table.value));
const isStartingYear = ref(false);
const texts = computed(() => t.value.outpost.screen.tools);
const mode = ref<'skirmish' | 'setRaids'>(raid.value?.setRaid ? 'setRaids' : 'skirmish');
const isListing = ref(false);

const tab = computed({
  get: () => (isYear.value ? 'year' : mode.value),
  set(wanted) {
    if (wanted !== 'year') mode.value = wanted;
    void send('outpost.mode', wanted === 'year' ? 'year' : 'raids');
  },
});
const next = computed(() => {
  const { setRaid, outcome } = raid.value ?? {};
  return setRaid && outcome?.isWon ? SET_RAID_IDS[SET_RAID_IDS.indexOf(setRaid) + 1] : undefined;
});

function leave(): void {
  if (!raid.value) return;
  mode.value = raid.value.setRaid ? 'setRaids' : 'skirmish';
  void send('outpost.leaveRaid');
}

function goOn(): void {
  if (next.value) void send('outpost.startSetRaid', next.value);
  else leave();
}
</script>

<template>
  <GameFrame game="outpost" bleeds>
    <template #toolbar>
      <RaidTools v-if="raid" :raid @leave="leave" @go-on="goOn" />
      <template v-else>
        <AppChoice
          v-model="tab"
          small
          :label="texts.mode"
          :options="named(TABS, texts)"
          hide-label
        />
        <YearTools v-if="isYear" v-model:is-starting="isStartingYear" />
        <AppButton v-else look="quiet" :icon="IconRecent" @click="isListing = true">{{
          texts.recent
        }}</AppButton>
      </template></template
    >
    <YearTable v-if="isYear" @another="isStartingYear = true" />
    <FightTable v-else-if="raid" :raid :setting="skirmishSetting(raid)">
      <AppButton v-if="raid.outcome?.isWon" look="primary" :icon="IconNext" @click="goOn">
        {{ next ? texts.next : texts.another }}
      </AppButton>
      <AppButton
        :look="raid.outcome?.isWon ? undefined : 'primary'"
        :icon="IconRetry"
        @click="send('outpost.retry')"
      >
        {{ texts.retry }}
      </AppButton>
      <AppButton v-if="!raid.outcome?.isWon" @click="leave">{{ texts.another }}</AppButton>
    </FightTable>
    <CampPlace v-else>
      <SkirmishPanel v-if="mode === 'skirmish'" />
      <SetRaidList v-else />
    </CampPlace>
    <RecentDialog v-if="isListing" @close="isListing = false" />
  </GameFrame>
</template>
