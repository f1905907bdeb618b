import { ABILITIES } from '#shared/heroes/abilities';
import { isComplete, type CompleteHero } from '#shared/heroes/character/complete';
import type { FeatureLine, FullSheet, SpellLine, Test } from '#shared/heroes/character/sheet';
import type { Hero } from '#shared/heroes/hero';
import type { PlayAction } from '#shared/heroes/play/actions';
import type { LogEntry } from '#shared/heroes/play/log';
import type { Player, PlayView, SelectedPlayer, ShownEntry } from '#shared/heroes/play/views';
import type { SpellId } from '#shared/heroes/srd/spells/index';
import { sum } from '#shared/lists';
import type { Refusal, Result } from '#shared/result';
import { ammunitionOf, canMakeCritical, ridersFor } from './attacks';
import { spellEffectOf } from './casting';
import {
  attackOccasion,
  checkOf,
  effectsOn,
  INITIATIVE,
  skillOccasion,
  swayOf,
} from './influences';
import { featureLine, rowFor } from './lines';
import { powersOf } from './powers';
import { canRest, canSpendHitDie } from './rests';
import { standingOf, type Standing } from './standing';
import { FIGHT_REMINDERS, RIDERS, SAVE_REMINDERS } from './tables/features';
import { saves, type Occasion } from './tables/influence';
import { SPELL_EFFECTS } from './tables/spells';

const CHARACTERS_OFFERED = 16;

export function playView(heroes: readonly Hero[], selected: Hero | undefined): PlayView {
  const characters = heroes.filter(isComplete);
  const party = characters.filter((hero) => hero.party);
  const others = characters.filter((hero) => !hero.party).toReversed();
  return {
    hero: selected && isComplete(selected) ? selectedPlayerOf(selected) : undefined,
    party: party.map(memberOf).sort(byInitiative),
    characters: [...party, ...others]
      .slice(0, CHARACTERS_OFFERED)
      .map(({ id, name }) => ({ id, name })),
    spellEffects: Object.keys(SPELL_EFFECTS).map((id) => ({ kind: 'spell', id: id as SpellId })),
  };
}

/** A tie goes to the higher bonus. Those who have not rolled come last, in the roster's order. */
function byInitiative(one: Player, other: Player): number {
  if (one.initiative === undefined || other.initiative === undefined) {
    return Number(one.initiative === undefined) - Number(other.initiative === undefined);
  }
  return (
    other.initiative - one.initiative || other.sheet.initiative.value - one.sheet.initiative.value
  );
}

/** An edit of one hero should cost nothing for the other eleven. */
const members = new WeakMap<Hero, Player>();

function memberOf(hero: CompleteHero): Player {
  const known = members.get(hero);
  if (known) return known;
  const player = playerOf(hero);
  const member = {
    ...player,
    sheet: { ...player.sheet, spells: [], items: [], attacks: [], skills: [] },
  };
  members.set(hero, member);
  return member;
}

const whyNot = (result: Result): Refusal | undefined => (result.ok ? undefined : result.refusal);

function playerOf(hero: CompleteHero): Player {
  const {
    id,
    character: { play = {} },
  } = hero;
  const standing = standingOf(hero);
  const { sheet } = standing;
  const latest = play.log?.[0];
  return {
    id,
    sheet,
    effects: effectsOn(sheet, play).map(({ term }) => term),
    raised: play.raised,
    concentrationSave: play.concentrationSaves?.[0],
    initiative: play.initiative,
    sways: swaysOf(standing),
    powers: powersOf(sheet, play),
    latest: latest && shown(sheet, latest),
    whyNoRest: whyNot(canRest(sheet)),
    whyNoHitDie: whyNot(canSpendHitDie(sheet)),
  };
}

function selectedPlayerOf(hero: CompleteHero): SelectedPlayer {
  const player = playerOf(hero);
  const { sheet } = player;
  const { items, play } = hero.character;
  const log = (play?.log ?? []).map((entry) => shown(sheet, entry));
  const ammunition = sheet.attacks.flatMap((attack) => {
    const id = ammunitionOf(attack);
    const left = items.find((item) => item.id === id && !item.stowed)?.count ?? 0;
    return id ? [[attack.id, left]] : [];
  });
  return {
    ...player,
    saveReminders: SAVE_REMINDERS.flatMap((id) => featureLine(sheet, id)?.term ?? []),
    ammunition: Object.fromEntries(ammunition),
    inFight: sheet.features
      .filter((line) => mattersInFight(player, line))
      .map(({ term }) => term.id),
    lasting: lastingSpells(sheet, log),
    riders: ridersFor(sheet, log[0]),
    canMakeCritical: canMakeCritical(sheet, log[0]),
    log,
  };
}

function mattersInFight({ powers }: Player, line: FeatureLine): boolean {
  const power = powers.find(({ id }) => id === line.term.id);
  if (power) return !power.resting;
  return (
    Boolean(line.resource ?? rowFor(RIDERS, line)) ||
    FIGHT_REMINDERS.some((id) => id === line.term.id)
  );
}

function lastingSpells({ spells, vitals }: FullSheet, log: ShownEntry[]): ShownEntry[] {
  const rested = log.findIndex(({ deed }) => deed === 'shortRest' || deed === 'longRest');
  const sinceRest = rested < 0 ? log : log.slice(0, rested);
  return spells
    .filter(
      ({ term, row, own }) => !(row ?? own)?.concentration || vitals.concentration?.id === term.id,
    )
    .flatMap(({ term }) => sinceRest.find(({ again }) => again === term.id) ?? []);
}

function swaysOf({ sheet, influences }: Standing): Player['sways'] {
  const tests: (readonly [Test, Occasion])[] = [
    [sheet.initiative, INITIATIVE],
    ...ABILITIES.map((id) => [sheet.abilities[id].check, checkOf(id)] as const),
    ...ABILITIES.map((id) => [sheet.abilities[id].save, saves(id)] as const),
    ...sheet.skills.map((skill) => [skill.bonus, skillOccasion(skill)] as const),
    ...sheet.attacks.flatMap((attack) =>
      attack.toHit ? [[attack.toHit, attackOccasion(attack)] as const] : [],
    ),
  ];
  const sways = tests.map(
    ([test, occasion]) => [test.id, swayOf(influences, test, occasion)] as const,
  );
  return Object.fromEntries(sways.filter(([, { causes }]) => causes.length > 0));
}

function shown(sheet: FullSheet, entry: LogEntry): ShownEntry {
  const spell = sheet.spells.find(
    ({ term }) => term.kind === entry.of?.kind && term.id === entry.of.id,
  );
  const blows = entry.rolls.filter(({ kind }) => kind === 'damage');
  // Beams hit or miss one by one, so their sum would mislead.
  const isOneBlow = entry.rolls.filter(({ kind }) => kind === 'attack').length <= 1;
  const lasts = spell && spell.level > 0 && outlastsItsRound(spell);
  return {
    ...entry,
    gift: giftOf(entry, spell),
    damage: isOneBlow && blows.length > 1 ? sum(blows.map(({ total }) => total)) : undefined,
    again: lasts && blows.length > 0 ? spell.term.id : undefined,
  };
}

function outlastsItsRound({ row, own }: SpellLine): boolean {
  if (!row) return own?.concentration ?? false;
  return row.duration !== 'instant' && row.duration[1] !== 'round';
}

const GIFTS = { healing: 'heal', temporary: 'temporary', maximum: 'raise' } as const;

function giftOf(
  { deed, rolls, notes }: LogEntry,
  spell: SpellLine | undefined,
): PlayAction | undefined {
  const effect = spell && deed === 'cast' && spellEffectOf(spell);
  if (effect && !effect.onCaster && !effect.hostile)
    return { kind: 'effect', id: spell.term.id, on: true };
  if (notes.some(({ kind }) => ['healed', 'temporary', 'keptTemporary'].includes(kind)))
    return undefined;
  const [gift] = rolls.flatMap(({ kind, total }) =>
    kind in GIFTS && total > 0 ? [{ kind: GIFTS[kind as keyof typeof GIFTS], amount: total }] : [],
  );
  return gift;
}
