<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import IconNew from '~icons/lucide/file-plus';
import IconChronicle from '~icons/lucide/scroll-text';
import AppButton from '../../common/AppButton.vue';
import AppDialog from '../../common/AppDialog.vue';
import { useView } from '../../common/bridge';
import { onMenuNew, useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import YearPurse from './bar/YearPurse.vue';
import NewYearForm from './runs/NewYearForm.vue';
import RecordsDialog from './runs/RecordsDialog.vue';

/** The year's part of the toolbar. */
const isStarting = defineModel<boolean>('isStarting', { required: true });
const year = useView('outpost.year');
const words = computed(() => t.value.outpost.yearScreen);
const isReading = ref(false);

// It closes as the new year is drawn, which can then take the focus.
watch(year, ({ day }) => day === 1 && (isStarting.value = false));
onMenuNew(() => (isStarting.value = true));
useKeys({ KeyL: () => (isReading.value = true) });
</script>

<template>
  <YearPurse :year />
  <div class="tools">
    <AppButton
      look="quiet"
      :icon="IconChronicle"
      :label="words.records.title"
      @click="isReading = true"
    />
    <AppButton look="quiet" :icon="IconNew" :label="words.start.title" @click="isStarting = true" />
  </div>
  <AppDialog v-if="isStarting" :title="words.start.title" @close="isStarting = false">
    <NewYearForm />
  </AppDialog>
  <RecordsDialog v-if="isReading" :year @close="isReading = false" />
</template>

<style scoped>
.tools {
  display: flex;
  margin-right: -1.1rem;
}
</style>
