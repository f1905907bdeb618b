<script setup lang="ts">
import { ABILITIES } from '#shared/heroes/abilities';
import type { SelectedPlayer } from '#shared/heroes/play/views';
import { sortedSkills } from '#shared/heroes/texts/character/sheet';
import TrainingMark from '../character/overview/TrainingMark.vue';
import { tc } from '../characterTexts';
import RollButton from './RollButton.vue';

defineProps<{ player: SelectedPlayer }>();
</script>

<template>
  <section class="checks card" :aria-label="tc.character.headings.abilities">
    <ul class="abilities">
      <li v-for="ability in ABILITIES" :key="ability">
        <RollButton
          class="check"
          :player="player"
          :test="player.sheet.abilities[ability].check"
          :action="{ kind: 'rollCheck', ability }"
        >
          <span class="name">
            {{ tc.heroes.abbreviations[ability] }}
            <span class="soft">{{ player.sheet.abilities[ability].score.value }}</span>
          </span>
        </RollButton>
        <RollButton
          class="save"
          :class="{ trained: player.sheet.abilities[ability].proficient }"
          :player="player"
          :test="player.sheet.abilities[ability].save"
          :action="{ kind: 'rollSave', ability }"
        >
          {{ tc.play.saveShort }}
        </RollButton>
      </li>
    </ul>
    <ul class="skills" :aria-label="tc.character.headings.skills">
      <li v-for="{ id, bonus, training } in sortedSkills(tc, player.sheet)" :key="id">
        <RollButton :player="player" :test="bonus" :action="{ kind: 'rollSkill', id }">
          <TrainingMark :training="training" />
          <span class="skill" :class="{ soft: !training }">{{ tc.heroes.skills[id] }}</span>
        </RollButton>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.checks {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: 0.4rem;
  overflow-y: auto;
  padding: 0.5rem;
}
.abilities {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.3rem;
}
.abilities li {
  display: grid;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}
.check {
  display: grid;
  padding-top: 0.15em;
}
.name {
  font-size: 0.76rem;
  font-weight: 650;
}
.check :deep(.bonus) {
  font-size: 1.35rem;
  font-weight: 700;
  line-height: 1.2;
}
.abilities .save {
  display: flex;
  justify-content: center;
  gap: 0.25em;
  padding-block: 0.15em;
  border-top: 1px solid var(--line);
  border-radius: 0 0 var(--radius) var(--radius);
  font-size: 0.8rem;
}
.trained {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 650;
}
.skills {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-height: 36rem;
  font-size: 0.92rem;
  line-height: 1.3;
}
.skills button {
  display: flex;
  align-items: center;
  gap: 0.5em;
  width: 100%;
  height: 100%;
  padding-inline: 0.4em;
}
.skill {
  flex: 1;
  text-align: left;
}
</style>
