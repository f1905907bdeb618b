<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { HeroId } from '#shared/heroes/hero';
import type { Player } from '#shared/heroes/play/views';
import IconPeace from '~icons/lucide/flag';
import IconFight from '~icons/lucide/swords';
import AppButton from '../../../common/AppButton.vue';
import { announce } from '../../../common/notices';
import { tc } from '../../characterTexts';
import { nameText, useHeroes } from '../../store';
import RestMenu from '../rest/RestMenu.vue';
import { ignoreHeldEnter, usePlay } from '../store';
import MemberRow from './MemberRow.vue';

/** The game master's view of the party. */
const store = usePlay();
const heroes = useHeroes();

const words = computed(() => tc.value.play.table);
/** The rows wait in this order while an initiative is typed, or each digit would move the field. */
const held = shallowRef<HeroId[]>();
const party = computed(() => {
  const place = ({ id }: Player): number => held.value?.indexOf(id) ?? 0;
  return store.view.party.toSorted((one, other) => place(one) - place(other));
});
const isFighting = computed(() => party.value.some(({ initiative }) => initiative !== undefined));
const incomplete = computed(() => heroes.view.party.length - party.value.length);

async function rollInitiative(): Promise<void> {
  if (!(await store.act(party.value, { kind: 'rollInitiative' }))) return;
  announce(words.value.order(party.value.map(({ sheet }) => nameText(sheet.name)).join(', ')));
}
</script>

<template>
  <section class="table" :aria-label="words.title" @keydown="ignoreHeldEnter">
    <div class="commands">
      <h2>{{ words.title }}</h2>
      <span v-if="incomplete > 0" class="soft small">{{ words.incomplete(incomplete) }}</span>
      <AppButton look="primary" :icon="IconFight" @click="rollInitiative">{{
        words.rollInitiative
      }}</AppButton>
      <AppButton
        :icon="IconPeace"
        :why-not="isFighting ? undefined : words.noFight"
        @click="store.act(party, { kind: 'initiative' })"
      >
        {{ words.endFight }}
      </AppButton>
      <RestMenu :players="party" />
    </div>
    <div class="board">
      <div class="columns soft small" aria-hidden="true">
        <span>{{ words.turn }}</span>
        <span class="points">{{ tc.character.headings.hitPoints }}</span>
        <span class="vitals"
          ><span>{{ tc.play.armor }}</span
          ><span>{{ tc.character.figures.speed }}</span
          ><span>{{ tc.play.perception }}</span></span
        >
        <span>{{ tc.character.headings.savingThrows }}</span>
      </div>
      <TransitionGroup tag="ol" class="members" move-class="moving">
        <MemberRow
          v-for="player in party"
          :key="player.id"
          :player="player"
          @typing="held = $event ? party.map(({ id }) => id) : undefined"
        />
      </TransitionGroup>
    </div>
  </section>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.3rem;
}
.commands {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}
h2 {
  margin-right: auto;
}
.board {
  position: relative;
  display: grid;
  grid-template-columns: 4rem auto minmax(0, 5fr) minmax(12.5rem, 4fr) 13rem minmax(16rem, 4fr);
  align-content: start;
  column-gap: 0.6rem;
  overflow-y: auto;
}
.columns,
.members {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  row-gap: 0.25rem;
}
.columns {
  position: sticky;
  z-index: 1;
  top: 0;
  align-items: baseline;
  background: var(--background);
  text-align: center;
}
.points {
  grid-column: 4;
}
.vitals {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  justify-items: center;
  font-size: 0.76rem;
}
.moving {
  transition: transform 450ms ease-in-out;
}
</style>
