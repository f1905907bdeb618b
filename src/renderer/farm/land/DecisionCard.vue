<script setup lang="ts">
import { useId, useTemplateRef } from 'vue';
import AppButton from '../../common/AppButton.vue';
import { useKeys } from '../../common/keys';
import { t } from '../../common/texts';
import { toneOf } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';
import { useDecision, type Decision } from './decision';

defineProps<Decision>();

const farm = useFarm();
const decision = useDecision();
const heading = useId();
const choices = useTemplateRef('choices');

useKeys({ KeyE: () => choices.value?.querySelector('button')?.focus() });
</script>

<template>
  <section class="card decision" :aria-labelledby="heading">
    <div class="head">
      <FarmPicture :id="picture" :size="3.4" />
      <div>
        <h2 :id="heading">{{ title }}</h2>
        <p class="small soft">{{ story }}</p>
      </div>
      <AppButton small look="quiet" @click="decision.isPutOff = true">
        {{ t.farm.decision.later }}
      </AppButton>
    </div>
    <div ref="choices" class="options">
      <button
        v-for="option in options"
        :key="option.title"
        type="button"
        class="farm-option"
        :aria-disabled="option.whyNot && true"
        @click="farm.play(option.command)"
      >
        <b
          ><FarmPicture v-if="option.picture" :id="option.picture" :size="2" />{{ option.title }}</b
        >
        <span v-for="effect in option.effects" :key="effect" class="small prose">{{ effect }}</span>
        <span v-if="option.whyNot" class="small bad prose">{{ because(option.whyNot) }}</span>
        <span v-if="option.coins !== undefined" class="small price" :class="toneOf(option.coins)">
          <FarmPicture id="coin" /> {{ t.farm.plot.price(-option.coins) }}
        </span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.decision {
  position: absolute;
  inset: auto 0.6rem 0.6rem;
  display: grid;
  gap: 0.4rem;
  max-width: 44rem;
  margin: auto;
  padding: 0.5rem 0.7rem 0.7rem;
  border: 2px solid var(--farm-gold);
}
.head {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 0.7rem;
}
.options {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}
.options > * {
  display: flex;
  flex-direction: column;
  gap: 0.2rem;
}
b {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}
.price {
  margin-top: auto;
  font-weight: 600;
}
</style>
