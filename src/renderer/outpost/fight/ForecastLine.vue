<script setup lang="ts">
import { computed, type Component } from 'vue';
import { sum } from '#shared/lists';
import { isOurs } from '#shared/outpost/raid/board';
import type { TableView } from '#shared/outpost/raid/contract';
import { isWon } from '#shared/outpost/raid/events';
import type { OrderOption, UnitView } from '#shared/outpost/raid/views';
import { fieldName } from '#shared/outpost/texts/raid/narrator';
import IconSafe from '~icons/lucide/check';
import IconFlame from '~icons/lucide/flame';
import IconWound from '~icons/lucide/heart-crack';
import IconSkull from '~icons/lucide/skull';
import IconKill from '~icons/lucide/sword';
import IconLost from '~icons/lucide/triangle-alert';
import IconWon from '~icons/lucide/trophy';
import { t } from '../../common/texts';
import { nameIn, orderText } from './describe';

/** How the round would end, as things stand or after the order that is pointed at. */
const { raid, preview } = defineProps<{ raid: TableView; preview?: OrderOption }>();
const texts = computed(() => t.value.outpost.screen.forecast);

interface Item {
  icon: Component;
  tone: 'good' | 'bad' | 'gold';
  text: string;
}

const items = computed(() => {
  const { falls, burns, hp, ending } = preview?.forecast ?? raid.forecast;
  const { log } = t.value.outpost.raid;
  const ours = raid.units.filter(({ place }) => isOurs(place));
  const falling = (units: UnitView[]): string[] =>
    units.filter(({ id }) => falls.includes(id)).map(({ id }) => nameIn(raid, id));
  const [fallen, killed] = [
    falling(ours),
    falling(raid.units.filter((unit) => !ours.includes(unit))),
  ];
  const wounds = sum(ours.map((unit) => Math.max(0, unit.hp - (hp[unit.id] ?? unit.hp))));
  const fields = burns.map((field) => fieldName(t.value, raid, field));
  const isSafe = !ending && fields.length === 0 && wounds === 0;
  const all: (Item | false | undefined)[] = [
    ending &&
      (isWon(ending)
        ? { icon: IconWon, tone: 'good', text: texts.value.won }
        : { icon: IconLost, tone: 'bad', text: log.endings[ending] }),
    fields.length > 0 &&
      ending !== 'burnt' && { icon: IconFlame, tone: 'bad', text: texts.value.burns(fields) },
    fallen.length > 0 && { icon: IconSkull, tone: 'bad', text: texts.value.falls(fallen) },
    killed.length > 0 && { icon: IconKill, tone: 'good', text: texts.value.falls(killed) },
    wounds > 0 && { icon: IconWound, tone: 'gold', text: texts.value.wounds(wounds) },
    isSafe && { icon: IconSafe, tone: 'good', text: texts.value.safe },
  ];
  return all.flatMap((item) => item || []);
});
</script>

<template>
  <p class="forecast" role="status">
    <b>{{ preview ? orderText(raid, preview.order) : raid.replay ? texts.then : texts.now }}</b>
    <span
      v-for="{ icon, tone, text } in items"
      :key="tone + text"
      :style="{ color: `var(--${tone})` }"
    >
      <component :is="icon" aria-hidden="true" />{{ text }}
    </span>
  </p>
</template>

<style scoped>
.forecast {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.9rem;
}
span {
  display: inline-flex;
  align-items: center;
  gap: 0.25rem;
  font-weight: 600;
}
</style>
