<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../common/texts';
import { fact, those, type Fact } from '../facts';
import FarmPicture from '../FarmPicture.vue';
import { because, useFarm } from '../store';
import { useHand } from './hand';
import { factorFacts, outlookFacts, plotAddress, plotFacts, plotTitle } from './plotFacts';
import { thingOn } from './plots';

/** The figures of what is pointed at. It lies on the sky, where it hides no neighbour. */
const { yard } = defineProps<{ yard?: string }>();

const farm = useFarm();
const hand = useHand();

const readout = computed((): { title: string; facts: Fact[] } | undefined => {
  const [{ view, isAssisted }, f] = [farm, t.value.farm];
  const [{ preview }, plot] = [hand, hand.aimedAt.at(-1)];
  if (preview && ('plots' in preview.command || preview.command.type === 'move')) {
    const { command, cost, daily, whyNot, changes } = preview;
    const thing = command.type === 'place' && changes.length > 0 && changes[0]?.thing;
    const facts = those(
      whyNot && fact('alert', because(whyNot) ?? '', 'bad'),
      cost !== 0 && fact('coin', f.plot.price(cost)),
      daily && fact('market', f.plot.adds(daily)),
      ...(thing && command.plots.length === 1 ? factorFacts(thing, f) : []),
      ...(command.type === 'place' ? outlookFacts(preview, view, f, isAssisted) : []),
    );
    return { title: f.command(command), facts };
  }
  if (plot === undefined) return yard ? { title: yard, facts: [] } : undefined;
  const thing = thingOn(view, plot);
  return {
    title: `${plotTitle(view, plot, f)} · ${plotAddress(view, plot, f)}`,
    facts: [...plotFacts(view, plot, f), ...(thing ? factorFacts(thing, f) : [])],
  };
});
</script>

<template>
  <div v-if="readout" class="card readout small" role="status">
    <b>{{ readout.title }}</b>
    <span v-for="{ picture, text, tone } in readout.facts" :key="text" class="prose" :class="tone">
      <FarmPicture :id="picture" /> {{ text }}
    </span>
  </div>
</template>

<style scoped>
.readout {
  position: absolute;
  inset: 0.25rem 0.5rem auto;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.05rem 0.8rem;
  width: fit-content;
  margin: auto;
  padding: 0.15rem 0.8rem;
  pointer-events: none;
}
</style>
