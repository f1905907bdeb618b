// Abilities, saves and skills.
import {
  byAbility,
  SKILL_ABILITIES,
  SKILLS,
  type Ability,
  type Skill,
} from '#shared/heroes/abilities';
import type { FigureId } from '#shared/heroes/character/model';
import type { FullSheet, Part, SkillLine, Test } from '#shared/heroes/character/sheet';
import { BASE_PASSIVE_CHECK } from '#shared/heroes/srd/levels';
import { rulePart, type Ledger } from './ledger';

type Checks = Pick<FullSheet, 'abilities' | 'skills' | 'initiative' | 'passivePerception'>;

export function checksOf(ledger: Ledger): Checks {
  const { career } = ledger;
  const abilities = byAbility((ability) => {
    const proficient = career.has('saves', ability);
    const saveParts = [...ledger.testParts(ability, proficient), ...ledger.bonuses('saves')];
    return {
      ...career.hero.roll.throws[ability],
      score: ledger.scores[ability],
      modifier: ledger.modifier(ability),
      check: test(ledger, `check.${ability}`, ability, untrainedParts(ledger, ability)),
      save: test(ledger, `save.${ability}`, ability, saveParts),
      proficient,
    };
  });
  const perception: Part = {
    from: { kind: 'skill', id: 'perception' },
    value: skillLine(ledger, 'perception').bonus.value,
  };
  return {
    abilities,
    skills: SKILLS.map((id) => skillLine(ledger, id)),
    initiative: test(ledger, 'initiative', 'dexterity', untrainedParts(ledger, 'dexterity')),
    passivePerception: ledger.figure('passivePerception', [
      rulePart('base', BASE_PASSIVE_CHECK),
      perception,
    ]),
  };
}

function test(ledger: Ledger, id: FigureId, ability: Ability, parts: Part[]): Test {
  return { ...ledger.figure(id, parts), disadvantage: ledger.hindranceTo(ability) };
}

function untrainedParts(ledger: Ledger, ability: Ability): Part[] {
  const parts = [ledger.abilityPart(ability)];
  const half = ledger.career
    .grants('halfProficiency')
    .find(({ effect }) => effect.abilities.includes(ability));
  if (!half) return parts;
  const round = half.effect.round === 'up' ? Math.ceil : Math.floor;
  return [...parts, { from: half.source, value: round(ledger.proficiency.value / 2) }];
}

function skillLine(ledger: Ledger, id: Skill): SkillLine {
  const ability = SKILL_ABILITIES[id];
  const isTrained = ledger.career.has('skills', id);
  const isExpert = isTrained && ledger.career.has('expertise', id);
  const parts = isTrained ? ledger.testParts(ability, true) : untrainedParts(ledger, ability);
  if (isExpert) parts.push(rulePart('expertise', ledger.proficiency.value));

  const bonus = test(ledger, `skill.${id}`, ability, parts);
  if (id === 'stealth' && ledger.armor?.armor?.stealthDisadvantage) {
    bonus.disadvantage = ledger.armor.term;
  }
  if (!isTrained) return { id, ability, bonus };
  return { id, ability, bonus, training: isExpert ? 'expert' : 'proficient' };
}
