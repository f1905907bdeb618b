<script setup lang="ts">
import { computed } from 'vue';
import { ABILITIES } from '#shared/heroes/abilities';
import { signed, skillsOf } from '#shared/heroes/texts/phrases';
import type { Sheet } from '#shared/heroes/views';
import type { Texts } from '#shared/texts/index';

const { sheet, t } = defineProps<{ sheet: Sheet; t: Texts }>();

const groups = computed(() => {
  const { abilities, abbreviations, skills, sheet: words } = t.heroes;
  const saves = ABILITIES.map((id) => {
    const { savingThrow, proficient } = sheet.abilities[id];
    return { name: abilities[id], ability: '', bonus: savingThrow, proficient };
  });
  const checks = skillsOf(t, sheet).map((skill) => ({
    ...skill,
    name: skills[skill.id],
    ability: abbreviations[skill.ability],
  }));
  return [
    { title: words.savingThrows, lines: saves },
    { title: words.skills, lines: checks },
  ];
});
</script>

<template>
  <div class="checks">
    <div
      v-for="{ title, lines } in groups"
      :key="title"
      class="group"
      :style="{ flexGrow: lines.length }"
    >
      <h3>{{ title }}</h3>
      <ul>
        <li
          v-for="{ name, ability, bonus, proficient } in lines"
          :key="name"
          :class="{ proficient }"
        >
          <span v-if="proficient" class="dot" role="img" :aria-label="t.heroes.sheet.proficient" />
          <span v-else class="dot" />
          <span class="bonus">{{ signed(bonus) }}</span>
          <span>{{ name }}</span>
          <span class="ability">{{ ability }}</span>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.checks,
.group {
  display: flex;
  flex-direction: column;
}
.checks {
  gap: 0.7em;
}
ul {
  display: grid;
  flex: 1;
  margin-top: 0.2em;
  border-top: 1px solid var(--sheet-accent);
}
li {
  display: grid;
  grid-template-columns: auto 1.7em 1fr auto;
  align-items: center;
  gap: 0.45em;
  border-bottom: 1px solid var(--sheet-tint);
  line-height: 1.2;
  white-space: nowrap;
}
.dot {
  width: 0.7em;
  height: 0.7em;
  border: 1px solid var(--sheet-soft);
  border-radius: 50%;
}
.proficient {
  font-weight: 700;
}
.proficient .dot {
  border-color: var(--sheet-accent);
  background: var(--sheet-accent);
}
.bonus {
  text-align: right;
}
.ability {
  color: var(--sheet-soft);
  font-size: 0.72em;
  font-weight: 400;
}
</style>
