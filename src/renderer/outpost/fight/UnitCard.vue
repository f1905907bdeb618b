<script setup lang="ts">
import { computed } from 'vue';
import { at } from '#shared/lists';
import type { IntentView, RaidView, UnitView } from '#shared/outpost/raid/views';
import {
  abilityName,
  describeAbility,
  describeDeed,
  describePerk,
} from '#shared/outpost/texts/raid/describe';
import { RELICS } from '#shared/outpost/year/relics';
import { t } from '../../common/texts';
import { callingOf, nameIn, statusTexts } from './describe';

/** All about the unit that is pointed at. */
const { raid, unit } = defineProps<{ raid: RaidView; unit: UnitView }>();
const profile = computed(() => at(raid.cast, unit.id - 1));

function outcomeOf({ result, target, hits, deed }: IntentView): string {
  const { results, overkill } = t.value.outpost.screen.caption;
  const doomed = raid.units.find(
    ({ id, place }) => place === target && raid.forecast.falls.includes(id),
  );
  // Such a miss is no comfort: it lands as soon as its target is saved from the earlier blow.
  if (result === 'misses' && doomed) return overkill(nameIn(raid, doomed.id));
  if (result !== 'lands') return results[result];
  const victims = hits.map((hit) => `${nameIn(raid, hit.unit)} −${hit.amount}`).join(', ');
  return victims ? `${victims}.` : describeDeed(t.value, deed, profile.value);
}

const lines = computed(() => {
  const { names } = t.value.outpost.raid;
  const { who, perks, might, ability } = profile.value;
  const intent = raid.forecast.intents.find((one) => one.unit === unit.id);
  const { acts } = t.value.outpost.screen.caption;
  return [
    intent && {
      name: acts(raid.forecast.intents.indexOf(intent) + 1, names.deeds[intent.deed]),
      text: outcomeOf(intent),
    },
    who.kind === 'raider' && { text: names.habits[who.raider] },
    ability && { name: abilityName(t.value, who), text: describeAbility(t.value, profile.value) },
    // A year's relics are the same for all, and have a shelf of their own.
    ...perks
      .filter((perk) => !(perk in RELICS))
      .map((perk) => ({ name: names.perks[perk], text: describePerk(t.value, perk, might) })),
  ].flatMap((line): { name?: string; text: string }[] => (line ? [line] : []));
});
</script>

<template>
  <div class="plaque unit">
    <p>
      <b>{{ nameIn(raid, unit.id) }}</b>
      {{
        [callingOf(profile.who), t.outpost.screen.places.hp(unit.hp, profile.hp)]
          .filter(Boolean)
          .join(', ')
      }}
      <span v-for="status in statusTexts(unit)" :key="status" class="status small">{{
        status
      }}</span>
    </p>
    <p class="small">
      <template v-for="{ name, text } in lines" :key="text">
        <b v-if="name">{{ name }}. </b>{{ `${text} ` }}
      </template>
    </p>
  </div>
</template>

<style scoped>
.unit {
  max-width: 42rem;
}
.unit b {
  color: #ffd75e;
}
.status {
  margin-left: 0.35rem;
  padding: 0 0.4rem;
  border-radius: 0.3rem;
  background: #fff3;
  -webkit-box-decoration-break: clone;
  box-decoration-break: clone;
}
</style>
