<script setup lang="ts">
import type { HeroId } from '#shared/heroes/hero';
import IconComplete from '~icons/lucide/sparkles';
import AppButton from '../../common/AppButton.vue';
import { t } from '../../common/texts';
import { useHeroes } from '../store';

defineProps<{ id: HeroId }>();
const store = useHeroes();
</script>

<template>
  <AppButton
    :icon="IconComplete"
    :hint="t.heroes.make.completeHint(store.order.level)"
    @click="store.complete(id)"
  >
    {{ t.heroes.make.complete }}
    <span class="badge">{{ t.heroes.make.atLevel(store.order.level) }}</span>
  </AppButton>
</template>
