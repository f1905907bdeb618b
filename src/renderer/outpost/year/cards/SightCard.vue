<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { onDeactivated, onUnmounted } from 'vue';
import type { YearView } from '#shared/outpost/year/views';
import AppButton from '../../../common/AppButton.vue';
import { t } from '../../../common/texts';
import { take, whyNot } from '../moves';
import type { Sight } from '../place/sights';
import HeroRoll from './HeroRoll.vue';
import HeroFacts from './HeroFacts.vue';
import OfferRow from './OfferRow.vue';
import { focusBestRow, moveAmongRows } from './rowKeys';

/** What can be done with one thing at the outpost, beside that thing. */
const { anchor } = defineProps<{ year: YearView; sight: Sight; anchor: HTMLElement }>();
const emit = defineEmits<{ close: [] }>();

/** A sight's own click decides, or the second half of a double click would close the card. */
function onOutside(event: Event): void {
  if ((event.target as Element).closest('[data-sight]')) event.preventDefault();
}

onUnmounted(() => document.activeElement === document.body && anchor.focus());

onDeactivated(() => emit('close'));
</script>

<template>
  <PopoverRoot open @update:open="emit('close')">
    <PopoverPortal>
      <PopoverContent
        as-child
        side="right"
        :reference="anchor"
        :side-offset="8"
        :collision-padding="8"
        prioritize-position
        @interact-outside="onOutside"
        @open-auto-focus.prevent="focusBestRow($event.target as HTMLElement)"
        @close-auto-focus.prevent
      >
        <div class="sight-card card" aria-labelledby="sight-title" @keydown="moveAmongRows">
          <h2 id="sight-title" :class="{ 'visually-hidden': sight.hero }">{{ sight.title }}</h2>
          <HeroFacts v-if="sight.hero" :hero="sight.hero" />
          <HeroRoll v-if="sight.id === 'graves'" :heroes="year.graves" />
          <p v-for="note in sight.notes" :key="note" class="small">{{ note }}</p>
          <OfferRow
            v-for="(row, index) in sight.rows"
            :key="index"
            :row
            @taken="sight.staysOpen || emit('close')"
          />
          <AppButton
            v-if="sight.hero"
            small
            look="quiet"
            :why-not="whyNot(sight.hero.dismiss)"
            @click="take(sight.hero.dismiss)"
          >
            {{ t.outpost.yearScreen.hero.dismiss }}
          </AppButton>
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<!-- Not scoped: the portal takes it out of the component's reach. -->
<style>
.sight-card.card {
  z-index: 40;
  display: grid;
  gap: 0.3rem;
  width: 27rem;
  max-height: calc(100vh - 1.2rem);
  padding: 0.7rem 0.8rem;
  overflow-y: auto;
  box-shadow: var(--shadow-high);
}
</style>
