<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { ThingId } from '#shared/farm/catalog';
import type { ThingKind } from '#shared/farm/landViews';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import AppTabs from '../../common/AppTabs.vue';
import { t } from '../../common/texts';
import { useHand } from '../land/hand';
import { because, useFarm } from '../store';
import WareCard from './WareCard.vue';

/** Every card side by side, with those that are locked or out of season: for planning ahead. */
const emit = defineEmits<{ close: [] }>();

const farm = useFarm();
const hand = useHand();
const kind = shallowRef<ThingKind>('crop');
const tabs = computed(() =>
  [...new Set(farm.wares.map((ware) => ware.kind))].map((id) => ({
    id,
    label: t.value.farm.card.kinds[id],
  })),
);
const wares = computed(() =>
  farm.wares.filter((ware) => ware.kind === kind.value).sort((a, b) => a.level - b.level),
);

function take(id: ThingId): void {
  emit('close');
  hand.take(id);
}
</script>

<template>
  <AppDialog :title="t.farm.tray.all" :width="66" @close="emit('close')">
    <AppTabs v-model="kind" class="shop" :label="t.farm.tray.all" :tabs="tabs">
      <template #[kind]>
        <ul>
          <li v-for="ware in wares" :key="ware.id" :class="{ locked: ware.locked }">
            <WareCard :ware="ware" has-more>
              <AppButton
                v-if="!ware.locked"
                small
                :label="`${t.farm.card.take}: ${t.farm.names[ware.id]}`"
                :why-not="ware.card && because(ware.whyNot)"
                @click="take(ware.id)"
              >
                {{ t.farm.card.take }}
              </AppButton>
            </WareCard>
          </li>
        </ul>
      </template>
    </AppTabs>
  </AppDialog>
</template>

<style scoped>
.shop {
  height: min(42rem, 100vh - 9rem);
}
ul {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.6rem;
  padding: 0.6rem 0.3rem 0 0;
}
li {
  padding: 0.5rem 0.7rem;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-large);
}
.locked {
  border-style: dashed;
  background: var(--background);
}
</style>
