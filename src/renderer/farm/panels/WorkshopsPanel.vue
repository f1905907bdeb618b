<script setup lang="ts">
import { computed } from 'vue';
import { inputsOf, WORKSHOPS } from '#shared/farm/catalog';
import type { Command } from '#shared/farm/commands';
import type { Move } from '#shared/farm/play';
import type { WorkshopView } from '#shared/farm/views';
import IconPause from '~icons/lucide/pause';
import IconResume from '~icons/lucide/play';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';
import LevelLock from './LevelLock.vue';

const farm = useFarm();
const f = computed(() => t.value.farm);
const building = ({ id, size }: WorkshopView): Move => ({
  command: { type: 'build', id },
  extension: size > 0,
});
const toggle = ({ id, paused }: WorkshopView): Command => ({
  type: paused ? 'resume' : 'pause',
  id,
});
</script>

<template>
  <p class="intro soft small">{{ f.workshops.intro }}</p>
  <ul>
    <li
      v-for="shop in farm.view.workshops"
      :key="shop.id"
      class="farm-row"
      :class="{ locked: shop.lockedUntil }"
    >
      <FarmPicture :id="WORKSHOPS[shop.id].product" :size="2.1" />
      <div>
        <b>{{ f.names[shop.id] }}</b>
        <span v-if="shop.size > 0" class="badge">×{{ shop.size }}</span>
      </div>
      <LevelLock v-if="shop.lockedUntil" :level="shop.level" :sales="shop.lockedUntil" />
      <div v-else class="buttons">
        <AppButton
          v-if="shop.size > 0"
          small
          look="quiet"
          :icon="shop.paused ? IconResume : IconPause"
          :label="f.command(toggle(shop))"
          @click="farm.play(toggle(shop))"
        />
        <AppButton
          v-if="!shop.isLargest"
          small
          :label="`${f.move(building(shop))}, ${f.coins(shop.cost)}`"
          :why-not="because(shop.whyNot)"
          @click="farm.play(building(shop).command)"
        >
          {{ shop.size > 0 ? f.workshops.extend : f.workshops.build }}
          <FarmPicture id="coin" /> {{ f.coins(shop.cost) }}
        </AppButton>
      </div>
      <div class="wide small">
        <template v-for="([good, count], index) in inputsOf(WORKSHOPS[shop.id])" :key="good">
          {{ index > 0 ? ' +' : '' }} {{ count }} <FarmPicture :id="good" :label="f.names[good]" />
        </template>
        → {{ WORKSHOPS[shop.id].quantity }}
        <FarmPicture
          :id="WORKSHOPS[shop.id].product"
          :label="f.names[WORKSHOPS[shop.id].product]"
        />
        <span class="soft"> · {{ f.days(WORKSHOPS[shop.id].days) }}</span>
      </div>
      <div v-if="shop.size > 0" class="wide small">{{ f.workshopState(shop) }}</div>
      <div v-if="shop.isLargest" class="wide soft small">{{ f.workshops.largest }}</div>
      <div v-else-if="!shop.lockedUntil" class="wide soft small">
        <template v-if="shop.lacking.length > 0">{{ f.workshops.lacking(shop.lacking) }}</template>
        <template v-else
          >{{ shop.size > 0 ? f.workshops.oneMore : '' }} {{ f.shop.perDay(shop.profit) }} ·
          {{ f.shop.payback(shop.paybackDays) }}</template
        >
      </div>
    </li>
  </ul>
</template>

<style scoped>
.intro {
  padding: 0.5rem 0.8rem;
  border-bottom: 1px solid var(--line);
}
li {
  line-height: 1.3;
}
.badge {
  margin-left: 0.4em;
}
.wide {
  grid-column: 2 / -1;
}
</style>
