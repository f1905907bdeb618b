<script setup lang="ts">
import { computed, ref } from 'vue';
import { SET_RAID_IDS } from '#shared/outpost/raid/setRaids';
import IconBack from '~icons/lucide/arrow-left';
import IconNext from '~icons/lucide/arrow-right';
import IconRecent from '~icons/lucide/history';
import IconRetry from '~icons/lucide/rotate-ccw';
import IconLog from '~icons/lucide/scroll-text';
import IconSkirmish from '~icons/lucide/swords';
import IconSetRaids from '~icons/lucide/trophy';
import AppButton from '../common/AppButton.vue';
import AppChoice from '../common/AppChoice.vue';
import { useView } from '../common/bridge';
import GameFrame from '../common/GameFrame.vue';
import { onMenuNew, useKeys } from '../common/keys';
import { send } from '../common/send';
import { t } from '../common/texts';
import CampPlace from './camp/CampPlace.vue';
import RecentDialog from './camp/RecentDialog.vue';
import SetRaidList from './camp/SetRaidList.vue';
import SkirmishPanel from './camp/SkirmishPanel.vue';
import FightTable from './fight/FightTable.vue';
import LogDialog from './fight/LogDialog.vue';
import './plaque.css';
import { skirmishSetting } from './setting';

const raid = useView('outpost.raid');
const texts = computed(() => t.value.outpost.screen.tools);
const mode = ref<'skirmish' | 'setRaids'>(raid.value?.setRaid ? 'setRaids' : 'skirmish');
const dialog = ref<'log' | 'recent'>();

const modes = computed(() => [
  { value: 'skirmish' as const, label: texts.value.skirmish, icon: IconSkirmish },
  { value: 'setRaids' as const, label: texts.value.setRaids, icon: IconSetRaids },
]);
const title = computed(() => {
  if (!raid.value) return '';
  const { setRaid, chief, faction, threat } = raid.value;
  const { names, setRaids } = t.value.outpost.raid;
  if (setRaid) return `${SET_RAID_IDS.indexOf(setRaid) + 1}. ${setRaids[setRaid].name}`;
  return texts.value.against(chief ? names.raiders[chief] : names.factions[faction], threat);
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

onMenuNew(leave);
useKeys({ KeyN: goOn, KeyL: () => raid.value && (dialog.value = 'log') });
</script>

<template>
  <GameFrame game="outpost" bleeds>
    <template #toolbar>
      <template v-if="raid">
        <AppButton look="quiet" :icon="IconBack" @click="leave">{{ texts.leave }}</AppButton>
        <h2>{{ title }}</h2>
        <AppButton
          look="quiet"
          :icon="IconRetry"
          :label="texts.retry"
          @click="send('outpost.retry')"
        />
        <AppButton look="quiet" :icon="IconLog" :label="texts.log" @click="dialog = 'log'" />
      </template>
      <template v-else>
        <AppChoice v-model="mode" :label="texts.mode" :options="modes" hide-label />
        <AppButton look="quiet" :icon="IconRecent" @click="dialog = 'recent'">{{
          texts.recent
        }}</AppButton>
      </template>
    </template>
    <FightTable v-if="raid" :raid :setting="skirmishSetting(raid)">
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
    <LogDialog v-if="dialog === 'log' && raid" :raid @close="dialog = undefined" />
    <RecentDialog v-if="dialog === 'recent'" @close="dialog = undefined" />
  </GameFrame>
</template>

<style scoped>
h2 {
  flex: 1;
  overflow: hidden;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
