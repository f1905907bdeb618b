<script setup lang="ts">
import type { Player } from '#shared/heroes/play/views';
import { tc } from '../../characterTexts';
import AmountForm from './AmountForm.vue';
import ConcentrationSave from './ConcentrationSave.vue';
import DeathSaves from './DeathSaves.vue';
import HealthBar from './HealthBar.vue';
import StatusChips from './StatusChips.vue';

defineProps<{ player: Player }>();
</script>

<template>
  <section class="panel card" :aria-label="tc.character.headings.hitPoints">
    <div class="top">
      <HealthBar :sheet="player.sheet" />
      <span class="soft small">{{
        tc.play.health.hitDice(
          player.sheet.vitals.hitDiceLeft,
          tc.heroes.die + player.sheet.hitDice.sides,
        )
      }}</span>
    </div>
    <AmountForm :player="player" />
    <DeathSaves :player="player" />
    <ConcentrationSave :player="player" />
    <StatusChips :player="player" />
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  padding: 0.4rem 0.7rem 0.55rem;
}
.top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.8rem;
  font-size: 1.1rem;
}
</style>
