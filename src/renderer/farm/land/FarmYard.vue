<script setup lang="ts">
import { computed } from 'vue';
import { WORKSHOPS } from '#shared/farm/catalog';
import { t } from '../../common/texts';
import FarmPicture from '../FarmPicture.vue';
import ProgressBar from '../ProgressBar.vue';
import { useFarm } from '../store';

/** The sky, the hills and the buildings, along the top of the land. */
const farm = useFarm();
const built = computed(() => farm.view.workshops.filter(({ size }) => size > 0));
const barn = computed(() => {
  const { total, capacity } = farm.view.barn;
  const stock = capacity ? t.value.farm.outOf(total, capacity) : t.value.format.number(total);
  return `${t.value.farm.terms.barn}: ${stock}`;
});
</script>

<template>
  <div class="yard">
    <svg class="hills" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 6Q12 0 26 4T52 3 78 4 100 2V10H0z" fill="var(--far-hill)" />
      <path d="M0 8Q20 5 42 7.500T100 6.500V10.500H0z" fill="var(--wild)" />
    </svg>
    <FarmPicture id="house" :size="3.1" />
    <button :aria-label="barn" :data-hint="barn" @click="farm.tab = 'barn'">
      <FarmPicture id="barn" :size="2.5" /><ProgressBar
        v-if="farm.view.barn.capacity"
        :value="farm.view.barn.total"
        :of="farm.view.barn.capacity"
      />
    </button>
    <span
      v-for="shop in built"
      :key="shop.id"
      class="stall"
      :class="{ idle: shop.batches === 0 }"
      :data-hint="`${t.farm.names[shop.id]}: ${t.farm.workshopState(shop)}`"
      @click="farm.tab = 'workshops'"
    >
      <FarmPicture :id="WORKSHOPS[shop.id].product" :size="1.25" />
    </span>
    <span class="sun" />
  </div>
</template>

<style scoped>
.yard {
  position: relative;
  display: flex;
  align-items: flex-end;
  gap: 0.35rem;
  height: clamp(3.5rem, 9vh, 6rem);
  padding: 0 1rem;
  background: linear-gradient(var(--sky), var(--haze));
}
.yard > * {
  position: relative;
}
.yard > .hills {
  position: absolute;
  inset: auto 0 -1px;
  width: 100%;
  height: 70%;
}
button {
  --bar: light-dark(#b5721b, #e9c46a);
  display: grid;
}
.stall {
  display: grid;
  width: 2rem;
  height: 2.2rem;
  padding-top: 0.7rem;
  background: linear-gradient(#b5523b 36%, #f6e7c8 36%);
  clip-path: polygon(50% 0, 100% 36%, 92% 36%, 92% 100%, 8% 100%, 8% 36%, 0 36%);
  cursor: pointer;
  place-items: center;
}
.idle {
  filter: saturate(0.3);
}
.yard > .sun {
  position: absolute;
  top: 0.4rem;
  right: 2.4rem;
  width: 1.5rem;
  height: 1.5rem;
  border-radius: 50%;
  background: light-dark(#ffd95e, #f1eedd);
  box-shadow: 0 0 0.9rem 0.2rem light-dark(#ffe9a0, #f1eedd55);
}
</style>
