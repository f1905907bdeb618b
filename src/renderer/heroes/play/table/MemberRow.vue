<script setup lang="ts">
import { computed } from 'vue';
import { ABILITIES } from '#shared/heroes/abilities';
import { MAX_FIGURE } from '#shared/heroes/character/limits';
import type { Player } from '#shared/heroes/play/views';
import { entryText, headingText, outcomeText } from '#shared/heroes/texts/play/entries';
import { request } from '../../../common/bridge';
import { send } from '../../../common/send';
import HeroPortrait from '../../character/HeroPortrait.vue';
import { tc } from '../../characterTexts';
import { hueOf } from '../../emblems';
import { nameText, useHeroes } from '../../store';
import AmountForm from '../health/AmountForm.vue';
import ConcentrationSave from '../health/ConcentrationSave.vue';
import DeathSaves from '../health/DeathSaves.vue';
import HealthBar from '../health/HealthBar.vue';
import StatusChips from '../health/StatusChips.vue';
import RollButton from '../RollButton.vue';
import SlotPips from '../SlotPips.vue';
import VitalStrip from '../VitalStrip.vue';
import NumberField from '../../character/NumberField.vue';

const { player } = defineProps<{ player: Player }>();
const emit = defineEmits<{ typing: [isTyping: boolean] }>();
const heroes = useHeroes();

const name = computed(() => nameText(player.sheet.name));

async function play(): Promise<void> {
  if ((await send('heroes.select', player.id)).ok) heroes.mode = 'play';
}
</script>

<template>
  <li class="member card hued" :style="{ '--hue': hueOf(player.sheet.class) }" :aria-label="name">
    <NumberField
      class="initiative"
      hide-label
      placeholder="—"
      :label="tc.play.table.initiativeOf(name)"
      :hint="tc.character.figures.initiative"
      :value="player.initiative"
      :min="-MAX_FIGURE"
      :max="MAX_FIGURE"
      :commit="
        (total) =>
          request('heroes.play', { ids: [player.id], action: { kind: 'initiative', total } })
      "
      @input="emit('typing', true)"
      @keydown.enter="emit('typing', false)"
      @blur="emit('typing', false)"
    />
    <HeroPortrait class="portrait" :sheet="player.sheet" />
    <div class="who">
      <h3>
        <button type="button" :data-hint="tc.play.table.open(name)" @click="play">
          {{ name }}
        </button>
      </h3>
      <p class="lineage soft small">
        {{ tc.heroes.classes[player.sheet.class] }} {{ player.sheet.level }} ·
        {{ tc.heroes.races[player.sheet.race] }}
      </p>
    </div>
    <div class="wounds">
      <HealthBar :sheet="player.sheet" />
      <AmountForm brief :player="player" />
    </div>
    <VitalStrip unlabelled :player="player" />
    <div class="saves" role="group" :aria-label="tc.character.headings.savingThrows">
      <div>
        <RollButton
          v-for="ability in ABILITIES"
          :key="ability"
          :player="player"
          :test="player.sheet.abilities[ability].save"
          :action="{ kind: 'rollSave', ability }"
        >
          <small class="soft">{{ tc.heroes.abbreviations[ability] }}</small>
        </RollButton>
      </div>
      <p v-if="player.latest" class="latest small" :data-hint="entryText(tc, player.latest)">
        {{ headingText(tc, player.latest) }}: <b>{{ outcomeText(tc, player.latest) }}</b>
      </p>
    </div>
    <div class="state">
      <StatusChips :player="player" />
      <SlotPips class="small" :player="player" />
    </div>
    <DeathSaves class="urgent" :player="player" />
    <ConcentrationSave class="urgent" :player="player" />
  </li>
</template>

<style scoped>
.member {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  row-gap: 0.1rem;
  padding: 0.25rem 0.6rem;
  border-left: 0.3rem solid var(--accent);
}
.member > :deep(.initiative),
.portrait {
  grid-row: span 2;
}
.member :deep(.initiative input) {
  width: 100%;
  height: 3rem;
  padding: 0;
  font: 700 1.7rem var(--font-heading);
  text-align: center;
}
.portrait {
  font-size: 0.85rem;
}
h3,
h3 button,
.lineage,
.latest {
  overflow: hidden;
  max-width: 100%;
  text-overflow: ellipsis;
  white-space: nowrap;
}
h3 button {
  display: block;
  outline-offset: -2px;
}
h3 button:hover {
  color: var(--accent);
}
.wounds > :first-child {
  font-size: 0.85rem;
}
.wounds,
.saves {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
}
.saves > div {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: 0.15rem;
}
.saves button {
  display: grid;
  border: 1px solid var(--line);
  line-height: 1.25;
}
small {
  font-size: 0.72rem;
}
.latest {
  text-align: center;
}
.state,
.urgent {
  grid-column: 3 / -1;
}
.state {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.25rem 1rem;
}
</style>
