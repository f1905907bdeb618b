<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '../common/AppButton.vue';
import { t } from '../common/texts';
import FarmPicture from './FarmPicture.vue';
import { because, useFarm } from './store';

const farm = useFarm();
const extension = computed(() => farm.view.barn.extension);
</script>

<template>
  <AppButton
    v-if="extension"
    small
    :why-not="because(extension.whyNot)"
    @click="farm.play({ type: 'enlarge' })"
  >
    {{ t.farm.barn.enlargeTo(extension.capacity) }}
    <FarmPicture id="coin" /> {{ t.farm.coins(extension.cost) }}
  </AppButton>
</template>
