<script setup lang="ts">
import { isSeeded } from '#shared/heroes/hero';
import { rankOf } from '#shared/heroes/texts/phrases';
import type { SelectedHero } from '#shared/heroes/views';
import { capitalize } from '#shared/texts/grammar';
import IconArrange from '~icons/lucide/arrow-down-wide-narrow';
import IconReroll from '~icons/lucide/refresh-cw';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { emblemOf } from '../emblems';
import LineageFields from '../LineageFields.vue';
import { useHeroes } from '../store';
import OddsBars from './OddsBars.vue';
import ThrowList from './ThrowList.vue';

defineProps<{ hero: SelectedHero }>();
const store = useHeroes();
</script>

<template>
  <div class="table">
    <ThrowList :hero="hero" />
    <div class="standing">
      <p>
        <strong>{{ capitalize(rankOf(t, hero.sheet)) }}</strong>
        <span class="soft small">{{ t.heroes.sheet.total(hero.sheet.total) }}</span>
      </p>
      <OddsBars :distribution="hero.odds.totals" :value="hero.sheet.total" />
      <span v-if="hero.sheet.seed" class="seed soft small selectable">{{
        t.heroes.sheet.seed(hero.sheet.seed)
      }}</span>
    </div>
    <div class="suited" role="group" :aria-label="t.heroes.table.suits">
      <span class="soft small">{{ t.heroes.table.suits }}</span>
      <AppButton
        v-for="id in hero.suitedClasses"
        :key="id"
        small
        :icon="emblemOf(id)"
        :aria-pressed="hero.sheet.class === id"
        @click="send('heroes.edit', { id: hero.id, class: id })"
      >
        {{ t.heroes.classes[id] }}
      </AppButton>
    </div>
    <div class="pair"><LineageFields :hero="hero" /></div>
    <div class="actions">
      <AppButton
        v-if="isSeeded(hero.sheet.method)"
        small
        :icon="IconReroll"
        :hint="t.heroes.table.rerollHint"
        data-repeats
        @click="store.reroll(hero.id)"
      >
        {{ t.heroes.table.reroll }}
      </AppButton>
      <span v-if="hero.pointBuy" class="badge" role="status">{{
        t.heroes.table.pointsLeft(hero.pointBuy.left)
      }}</span>
      <AppButton
        small
        :icon="IconArrange"
        :why-not="hero.sheet.class ? undefined : t.heroes.refusals['heroes.noClass']({})"
        @click="send('heroes.arrange', hero.id)"
      >
        {{ t.heroes.table.arrange }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
/* Not a grid, which would lay all the dice out twice for each change. */
.table {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-height: 100%;
  padding: 0.5rem 0.6rem 0.7rem;
}
.standing {
  position: relative;
}
/* Over the distribution's flat tail. */
.seed {
  position: absolute;
  bottom: 1cqw;
  overflow: hidden;
  max-width: 42%;
  text-overflow: ellipsis;
  white-space: pre;
}
.standing p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
.standing strong {
  color: var(--accent);
  font: 700 5.6cqw var(--font-heading);
}
.standing svg {
  height: 10cqw;
}
.suited,
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2rem 0.35rem;
}
.suited > span {
  width: 100%;
}
.suited > button,
.actions > * {
  flex: auto;
  justify-content: center;
  padding-inline: 0.4rem;
}
.pair {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 0.35rem;
}
</style>
