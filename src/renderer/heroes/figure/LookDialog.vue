<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { LOOK_OPTIONS, type Appearance, type Look, type LookSlot } from '#shared/heroes/look';
import AppButton from '../../common/AppButton.vue';
import AppChoice from '../../common/AppChoice.vue';
import AppDialog from '../../common/AppDialog.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { heroFigure } from './heroFigure';
import HeroFigure from './HeroFigure.vue';
import LookChoice from './LookChoice.vue';
import { choicesShown, SWATCHES } from './looks';

const PARTS = ['hairstyle', 'beard', 'eyes'] as const;

const { appearance } = defineProps<{ appearance: Appearance }>();
const emit = defineEmits<{ close: [] }>();

/** Tried on here, and sent whole, so that one Undo takes it all back. */
const draft = shallowRef<Look>(appearance.look ?? {});

const wearing = (more: Look = {}): Appearance => ({
  ...appearance,
  look: { ...draft.value, ...more },
});
const shown = computed(() => choicesShown(heroFigure(wearing())));
const hasHat = computed(() => heroFigure(wearing({ hat: 'on' })).hat !== undefined);
const hatOptions = computed(() =>
  LOOK_OPTIONS.hat.map((value) => ({ value, label: t.value.heroes.look.options.hat[value] })),
);

function choose(part: LookSlot, option: string): void {
  draft.value = { ...draft.value, [part]: option };
}

async function apply(): Promise<void> {
  const isSame = JSON.stringify(draft.value) === JSON.stringify(appearance.look ?? {});
  if (isSame || (await send('heroes.restyle', { id: appearance.id, look: draft.value })).ok) {
    emit('close');
  }
}
</script>

<template>
  <AppDialog :title="t.heroes.look.title" :width="57" @close="emit('close')">
    <div class="fitting">
      <div class="model">
        <HeroFigure class="mirror" :appearance="wearing()" />
        <AppChoice
          v-if="hasHat"
          small
          :label="t.heroes.look.slots.hat"
          :options="hatOptions"
          :model-value="draft.hat ?? 'on'"
          @update:model-value="choose('hat', $event)"
        />
      </div>
      <div class="choices">
        <LookChoice
          v-for="part in PARTS"
          :key="part"
          v-slot="{ option }"
          :part
          :chosen="shown[part]"
          @choose="choose(part, $event)"
        >
          <HeroFigure
            class="head"
            crop="portrait"
            :appearance="wearing({ hat: 'off', [part]: option })"
          />
        </LookChoice>
        <LookChoice
          v-for="(colours, part) in SWATCHES"
          :key="part"
          v-slot="{ option }"
          :part
          :chosen="shown[part]"
          @choose="choose(part, $event)"
        >
          <i class="swatch" :style="{ background: colours[option as keyof typeof colours] }" />
        </LookChoice>
      </div>
    </div>
    <template #actions>
      <AppButton look="quiet" @click="draft = {}">{{ t.heroes.look.reset }}</AppButton>
      <AppButton look="primary" @click="apply">{{ t.heroes.look.apply }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.fitting {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 35rem;
  gap: 1.4rem;
}
.model {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
}
.mirror {
  flex: 1;
  border-radius: var(--radius-large);
  background: radial-gradient(
    at 50% 45%,
    light-dark(#fff8e6, #ddd5ea),
    light-dark(#e2d5b8, #847aa0)
  );
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.7rem 0.4rem;
  justify-content: space-between;
}
.head {
  width: 3.1rem;
}
.swatch {
  width: 2.5rem;
  height: 2.1rem;
}
</style>
