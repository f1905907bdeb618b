<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Term } from '#shared/heroes/character/terms';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { Player } from '#shared/heroes/play/views';
import { EXHAUSTION_LEVELS } from '#shared/heroes/srd/conditions';
import { nameOf, summaryOf } from '#shared/heroes/texts/character/terms';
import IconAdd from '~icons/lucide/plus';
import IconEnd from '~icons/lucide/x';
import { tc } from '../../characterTexts';
import { usePlay } from '../store';
import StatusDialog from './StatusDialog.vue';

interface Chip {
  name: string;
  summary?: string;
  tone: 'harm' | 'boon' | 'focus';
  end: PlayAction;
}

/** Everything that is on a hero. Each chip tells what it does, and a click ends it. */
const { player } = defineProps<{ player: Player }>();
const store = usePlay();
const isChoosing = ref(false);

const words = computed(() => tc.value.play.status);

function chipOf(term: Term, tone: Chip['tone'], end: PlayAction): Chip {
  return { name: nameOf(tc.value, term), summary: summaryOf(tc.value, term), tone, end };
}

const chips = computed(() => {
  const { srd, play, character } = tc.value;
  const { conditions, exhaustion, concentration, inspiration, temporary } = player.sheet.vitals;
  const suffered = EXHAUSTION_LEVELS.slice(0, exhaustion).map((level) => srd.exhaustion[level]);
  const worst = suffered.at(-1);
  const all: (Chip | false | 0 | undefined)[] = [
    ...conditions.map((id) =>
      chipOf({ kind: 'condition', id }, 'harm', { kind: 'condition', id, on: false }),
    ),
    worst && {
      name: worst.name,
      summary: suffered.map(({ summary }) => summary).join('\n'),
      tone: 'harm',
      end: { kind: 'exhaustion', level: exhaustion - 1 },
    },
    concentration && {
      name: words.value.concentration(nameOf(tc.value, concentration)),
      summary: words.value.concentrationHint,
      tone: 'focus',
      end: { kind: 'endConcentration' },
    },
    ...player.effects.map((term) =>
      chipOf(term, 'boon', { kind: 'effect', id: term.id, on: false }),
    ),
    temporary && {
      name: play.health.temporaryPoints(temporary),
      tone: 'focus',
      end: { kind: 'temporary', amount: 0 },
    },
    player.raised
      ? { name: play.health.raised(player.raised), tone: 'boon', end: { kind: 'raise', amount: 0 } }
      : undefined,
    inspiration && {
      name: character.headings.inspiration,
      summary: words.value.inspirationHint,
      tone: 'boon',
      end: { kind: 'inspiration', on: false },
    },
  ];
  return all.filter((chip): chip is Chip => Boolean(chip));
});
</script>

<template>
  <div class="chips small" role="group" :aria-label="words.title">
    <button type="button" class="chip add" @click="isChoosing = true">
      <IconAdd aria-hidden="true" />{{ words.open }}
    </button>
    <span
      v-for="{ name, summary, tone, end } in chips"
      :key="name"
      class="chip"
      :class="tone"
      :data-hint="summary"
    >
      <span class="name">{{ name }}</span>
      <button
        type="button"
        :aria-label="words.remove(name)"
        :aria-description="summary"
        @click="store.act(player, end)"
      >
        <IconEnd aria-hidden="true" />
      </button>
    </span>
    <slot />
    <StatusDialog v-if="isChoosing" :player="player" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.25rem;
}
.chip {
  --tint: var(--good);
  display: inline-flex;
  align-items: center;
  gap: 0.15em;
  max-width: 100%;
  height: 1.6rem;
  padding: 0 0.2em 0 0.65em;
  border: 1px solid var(--tint);
  border-radius: 1rem;
  background: color-mix(in srgb, var(--tint) 8%, var(--surface));
  color: var(--tint);
  font-weight: 550;
}
.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.harm {
  --tint: var(--bad);
}
.focus {
  --tint: var(--info);
}
.add {
  padding-inline: 0.4em 0.7em;
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--ink-soft);
}
.chip button {
  display: grid;
  padding: 0.2em;
  border-radius: 50%;
}
button:hover {
  background: var(--surface-hover);
}
svg {
  font-size: 0.85em;
}
</style>
