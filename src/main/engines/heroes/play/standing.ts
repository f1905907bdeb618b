// The sheet holds what always applies. Here, what is switched on is counted in.
import { byAbility } from '#shared/heroes/abilities';
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { Attack, Figure, FullSheet, Part } from '#shared/heroes/character/sheet';
import type { PlayState } from '#shared/heroes/play/state';
import { sum } from '#shared/lists';
import { fullSheetOf } from '../character/fold';
import { acting, attackOccasion, influencesOn, skillOccasion, type Acting } from './influences';
import { partsOf } from './lines';
import { saves, type Occasion } from './tables/influence';

export interface Standing {
  sheet: FullSheet;
  influences: Acting[];
}

export function standingOf(hero: CompleteHero): Standing {
  const play = hero.character.play ?? {};
  const sheet = withRaisedMaximum(fullSheetOf(hero), play);
  const influences = influencesOn(sheet, play);
  const resisted = acting(influences, 'resistance').flatMap(({ to }) => to);
  return {
    influences,
    sheet: {
      ...sheet,
      armorClass: armorClassOf(sheet, influences),
      speed: speedOf(sheet, influences),
      abilities: byAbility((id) => ({
        ...sheet.abilities[id],
        save: withBonuses(sheet.abilities[id].save, influences, saves(id)),
      })),
      skills: sheet.skills.map((skill) => ({
        ...skill,
        bonus: withBonuses(skill.bonus, influences, skillOccasion(skill)),
      })),
      attacks: sheet.attacks.map((attack) => attackOf(attack, influences)),
      resistances: [...new Set([...sheet.resistances, ...resisted])],
    },
  };
}

function plus<F extends Figure>(figure: F, more: Part[]): F {
  const parts = more.filter(({ value }) => value !== 0);
  if (parts.length === 0) return figure;
  const value = figure.value + sum(parts.map((part) => part.value));
  return { ...figure, value, parts: [...partsOf(figure), ...parts], overridden: undefined };
}

function withRaisedMaximum(sheet: FullSheet, { raised = 0, damage = 0 }: PlayState): FullSheet {
  if (raised === 0) return sheet;
  const maximum = plus(sheet.hitPoints, [{ from: { kind: 'spell', id: 'aid' }, value: raised }]);
  const hitPoints = Math.max(maximum.value - damage, 0);
  const { status } = sheet.vitals;
  const vitals = {
    ...sheet.vitals,
    hitPoints,
    status: status !== 'dead' && hitPoints > 0 ? ('up' as const) : status,
  };
  return { ...sheet, hitPoints: maximum, vitals };
}

function withBonuses<F extends Figure>(figure: F, influences: Acting[], occasion: Occasion): F {
  const bonuses = acting(influences, 'bonus', occasion);
  return plus(
    figure,
    bonuses.map(({ from, amount, line }) => ({ from, value: amount ?? line?.number ?? 0 })),
  );
}

function attackOf(attack: Attack, influences: Acting[]): Attack {
  const { toHit, damage } = attack;
  const occasion = attackOccasion(attack);
  const extra = acting(influences, 'damageBonus', occasion).map(({ from, line }) => ({
    from,
    value: line?.number ?? 0,
  }));
  return {
    ...attack,
    toHit: toHit && withBonuses(toHit, influences, occasion),
    damage: damage && { ...damage, bonus: plus(damage.bonus, extra) },
  };
}

function armorClassOf(sheet: FullSheet, influences: Acting[]): Figure {
  const { worn, armorClass, abilities } = sheet;
  const shield = armorClass.parts.find(({ from }) => from.id === worn.shield)?.value ?? 0;
  const floors = acting(influences, 'armorAtLeast').filter(
    ({ unarmored }) => !(unarmored && worn.armor),
  );
  const floored = floors.reduce((figure, { from, base, unarmored }) => {
    const floor = unarmored ? base + abilities.dexterity.modifier + shield : base;
    return plus(figure, [{ from, value: Math.max(floor - figure.value, 0) }]);
  }, armorClass);
  return plus(
    floored,
    acting(influences, 'armorBonus').map(({ from, amount }) => ({ from, value: amount })),
  );
}

function speedOf({ speed }: FullSheet, influences: Acting[]): Figure {
  // Feet are added before anything is doubled or halved.
  const changes = acting(influences, 'speed').toSorted((a, b) => (b.plus ?? 0) - (a.plus ?? 0));
  return changes.reduce((figure, { from, plus: feet = 0, times = 1 }) => {
    const changed = Math.floor((figure.value + feet) * times);
    return plus(figure, [{ from, value: changed - figure.value }]);
  }, speed);
}
