<script setup lang="ts">
import { valueOf } from '#shared/battle/figures';
import { LADDER, type RungId } from '#shared/battle/ladder';
import { otherSide, ROLES } from '#shared/battle/races';
import { t } from '../../common/texts';
import UnitPicture from '../UnitPicture.vue';

/** The enemy of a ladder battle: one of each role with their number, and the chief in the middle. */
const { rung } = defineProps<{ rung: RungId }>();

const { setup, command, face } = LADDER[rung];
const race = setup[otherSide(command.side)];
const roles = ROLES.filter((role) => role !== face).toSpliced(1, 0, face);
</script>

<template>
  <ul class="foes" :data-race="race">
    <li v-for="role in roles" :key="role" :class="{ chief: role === face }">
      <UnitPicture :race="race" :kind="role" :seed="rung" />
      <b>
        <span class="visually-hidden">{{ t.battle.roles[race][role] }}</span>
        ×{{ valueOf(setup.edits, `${race}.${role}.count`) }}
      </b>
    </li>
  </ul>
</template>

<style scoped>
.foes {
  --glow: #f3b562;
  --ground: #6b4a2b;
  position: relative;
  background:
    radial-gradient(75% 26% at 50% 100%, var(--ground) 99%, transparent),
    radial-gradient(60% 42% at 5% 100%, #0003 99%, transparent),
    radial-gradient(70% 50% at 100% 100%, #0002 99%, transparent),
    linear-gradient(var(--race-deep) 25%, var(--glow));
  container-type: size;
}
[data-race='undead'] {
  --glow: #9fb8a8;
  --ground: #3f4550;
}
[data-race='elves'] {
  --glow: #c8e08a;
  --ground: #38703c;
}
[data-race='humans'] {
  --glow: #cfe3f2;
  --ground: #6f7480;
}
li {
  position: absolute;
  bottom: 7cqh;
  left: 17%;
  height: min(76cqh, 46cqw);
  translate: -50%;
}
li:last-child {
  left: 83%;
}
.chief {
  z-index: 1;
  bottom: 2cqh;
  left: 50%;
  height: min(100cqh, 64cqw);
}
svg {
  width: auto;
  max-width: none;
  height: 100%;
  overflow: visible;
  scale: -1 1;
}
b {
  position: absolute;
  bottom: 0;
  left: 62%;
  padding: 0 0.4em;
  border-radius: 1rem;
  background: #2b1d24;
  color: #fff;
  font-size: var(--text-small);
}
</style>
