<script setup lang="ts">
import { computed } from 'vue';
import IconBack from '~icons/lucide/chevron-left';
import IconForward from '~icons/lucide/chevron-right';
import IconPause from '~icons/lucide/pause';
import IconPlay from '~icons/lucide/play';
import IconSave from '~icons/lucide/save';
import AppButton from '../../common/AppButton.vue';
import { useKeys } from '../../common/keys';
import { send } from '../../common/send';
import { t } from '../../common/texts';

const { position, length } = defineProps<{ position: number; length: number }>();
const isPlaying = defineModel<boolean>('isPlaying', { required: true });
const texts = computed(() => t.value.outpost.screen.replay);

function seek(wanted: number): void {
  isPlaying.value = false;
  if (wanted >= 0 && wanted <= length) void send('outpost.seek', wanted);
}

async function toggle(): Promise<void> {
  const starts = !isPlaying.value;
  if (starts && position === length) await send('outpost.seek', 0);
  isPlaying.value = starts;
}

useKeys({
  Space: toggle,
  PageUp: () => seek(position - 1),
  PageDown: () => seek(position + 1),
  Home: () => seek(0),
  End: () => seek(length),
});
</script>

<template>
  <div class="replay">
    <AppButton :icon="isPlaying ? IconPause : IconPlay" @click="toggle">
      {{ isPlaying ? texts.pause : texts.play }}
    </AppButton>
    <AppButton
      :icon="IconBack"
      :label="texts.back"
      :why-not="position === 0 ? texts.atStart : undefined"
      data-repeats
      @click="seek(position - 1)"
    />
    <input
      type="range"
      :value="position"
      :max="length"
      :aria-label="texts.step"
      @input="seek(($event.target as HTMLInputElement).valueAsNumber)"
    />
    <AppButton
      :icon="IconForward"
      :label="texts.forward"
      :why-not="position === length ? texts.atEnd : undefined"
      data-repeats
      @click="seek(position + 1)"
    />
    <AppButton :icon="IconSave" @click="send('outpost.saveLog')">{{ texts.save }}</AppButton>
  </div>
</template>

<style scoped>
.replay {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
.replay > :first-child {
  min-width: 10rem;
}
input {
  flex: 1;
}
</style>
