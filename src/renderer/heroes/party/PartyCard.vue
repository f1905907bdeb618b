<script setup lang="ts">
import { computed } from 'vue';
import { CLASSES } from '#shared/heroes/classes';
import { lineageOf, rankOf, signed, skillsOf } from '#shared/heroes/texts/phrases';
import type { PartyMember } from '#shared/heroes/views';
import IconLocked from '~icons/lucide/lock';
import IconUnlocked from '~icons/lucide/lock-open';
import AppButton from '../../common/AppButton.vue';
import { send } from '../../common/send';
import { t } from '../../common/texts';
import { withCharacterTexts } from '../characterTexts';
import PipDie from '../dice/PipDie.vue';
import HeroFigure from '../figure/HeroFigure.vue';
import { nameText, useHeroes } from '../store';

const MemberKit = withCharacterTexts(() => import('./MemberKit.vue'));

const { member } = defineProps<{
  member: PartyMember;
  /** With the dice and their seed. */
  detailed: boolean;
  /** Has just been rolled. */
  dealt: boolean;
}>();
const store = useHeroes();

const sheet = computed(() => member.sheet);
const role = computed(() => sheet.value.class && CLASSES[sheet.value.class].role);
const skills = computed(() =>
  skillsOf(t.value, sheet.value)
    .filter(({ proficient }) => proficient)
    .map(({ id }) => t.value.heroes.skills[id]),
);
</script>

<template>
  <li class="member card" :class="[role, { locked: member.locked, dealt }]">
    <div class="head">
      <HeroFigure class="portrait" :appearance="sheet.appearance" />
      <div>
        <h2>
          <button
            type="button"
            :data-hint="t.heroes.party.openSheet"
            @click="store.select(member.id)"
          >
            {{ nameText(sheet.name) }}
          </button>
        </h2>
        <p class="lineage soft">
          {{ lineageOf(t, sheet, member.full?.level) || t.heroes.roster.plain }}
        </p>
      </div>
      <AppButton
        look="quiet"
        small
        :icon="member.locked ? IconLocked : IconUnlocked"
        :label="t.heroes.party.lock(nameText(sheet.name))"
        :aria-pressed="member.locked"
        @click="
          send('heroes.enlist', { id: member.id, party: member.locked ? 'member' : 'locked' })
        "
      />
    </div>
    <dl>
      <div v-for="(line, ability) in sheet.abilities" :key="ability">
        <dt class="soft">{{ t.heroes.abbreviations[ability] }}</dt>
        <dd class="score">{{ line.score }}</dd>
        <dd class="modifier soft">{{ signed(line.modifier) }}</dd>
        <dd v-if="detailed && !member.full" class="dice" aria-hidden="true">
          <PipDie
            v-for="(value, place) in line.dice"
            :key="place"
            :value="value"
            :dropped="place === line.dropped"
          />
        </dd>
      </div>
    </dl>
    <div v-if="member.full"><MemberKit :sheet="member.full" /></div>
    <p v-else class="rank">{{ t.heroes.sheet.total(sheet.total) }}, {{ rankOf(t, sheet) }}</p>
    <p class="skills soft">{{ skills.join(', ') }}</p>
    <p class="figures-line">
      <b class="role">{{ role && t.heroes.roles[role] }}</b>
      <span class="seed soft selectable">{{
        detailed && sheet.seed ? t.heroes.sheet.seed(sheet.seed) : ''
      }}</span>
      <span
        >{{ t.heroes.party.hitpoints }} <b>{{ sheet.hitpoints }}</b></span
      >
      <span
        >{{ t.heroes.party.armorClass }} <b>{{ sheet.armorClass }}</b></span
      >
    </p>
  </li>
</template>

<style scoped>
.member {
  --hue: var(--accent);
  display: grid;
  /* Shared with the cards beside it, so that their scores line up. */
  grid-row: span 5;
  grid-template: subgrid / minmax(0, 1fr);
  gap: 0.4em;
  padding: 0.7em;
  background: linear-gradient(
    160deg,
    color-mix(in srgb, var(--hue) 11%, var(--surface)),
    var(--surface) 55%
  );
}
.defender {
  --hue: var(--bad);
}
.healer {
  --hue: var(--gold);
}
.scout {
  --hue: var(--good);
}
.caster {
  --hue: var(--info);
}
.locked {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}
.dealt {
  animation: deal 350ms calc(var(--place) * 60ms) ease-out backwards;
}
.head {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.4em;
}
.portrait {
  width: 4.7em;
  /* Over the card's padding: only a tall hat or a long weapon reaches the picture's edges. */
  margin: -0.8em -0.3em -0.3em -0.3em;
  background: radial-gradient(
    2em at 45% 60%,
    color-mix(in srgb, var(--hue) 35%, #f4ecdc) 97%,
    transparent
  );
}
h2 {
  font-size: 1.25em;
}
h2 button {
  overflow-wrap: anywhere;
  text-align: left;
}
h2 button:hover {
  text-decoration: underline;
}
.lineage,
.rank,
.skills,
.modifier,
.figures-line {
  font-size: 0.85em;
  line-height: 1.25;
}
dl {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 0.2em;
  text-align: center;
}
dl div {
  padding: 0.25em 0;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--hue) 8%, transparent);
}
dt {
  font-size: 0.72em;
}
.score {
  font: 700 1.5em/1 var(--font-heading);
}
.figures-line {
  display: flex;
  align-self: end;
  gap: 0.6em;
  white-space: nowrap;
}
.dice {
  display: grid;
  grid-template-columns: auto auto;
  justify-content: center;
  gap: 0.15em;
  margin: 0.15em 0;
  font-size: 1.15em;
}
.seed {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
.role {
  color: var(--hue);
}
@keyframes deal {
  from {
    opacity: 0;
    scale: 0.94;
  }
}
</style>
