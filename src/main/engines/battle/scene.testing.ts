import fc from 'fast-check';
import { setupOf } from '#shared/battle/figures';
import { MATCHUPS } from '#shared/battle/races';
import { record } from './seeded';
import { Replay } from './replay';

/** A battle to stage move by move. Units go by their ids. */
export function stage(light = 'elves', dark = 'orcs', edits = {}) {
  const replay = new Replay(setupOf({ light, dark }, edits));
  const { battle } = replay;
  const { moves } = record(battle, 'staged');
  const unit = (id) => battle.units.find(({ info }) => info.id === id);
  const skill = (id, ability) => unit(id).skills.find((own) => own.ability === ability);
  const ids = (group) => group.members().map(({ info }) => info.id);

  /** Gives the fault, if the move is illegal. */
  function attempt(actor, ability, target) {
    const action = ability ? (skill(actor, ability)?.action ?? 'attack') : 'wait';
    return replay.follow({ actor, action, ability, target });
  }

  function play(actor, ability, target) {
    const fault = attempt(actor, ability, target);
    if (fault) throw new Error(`${actor}: ${fault.kind}`);
    return moves.at(-1);
  }

  return {
    battle,
    unit,
    attempt,
    play,
    movers: () => ids(battle.moving.movers()),
    targets: (id, ability) => ids(battle.targets(unit(id), skill(id, ability))),
  };
}

/** Edits that leave each named race with so many mages, archers and warriors. */
export function squads(counts) {
  return Object.fromEntries(
    Object.entries(counts).flatMap(([race, numbers]) =>
      ['mage', 'archer', 'warrior'].map((role, n) => [`${race}.${role}.count`, numbers[n]]),
    ),
  );
}

const counts = fc.tuple(fc.nat(6), fc.nat(30), fc.integer({ min: 1, max: 14 }));
const hundredths = (max) => fc.nat(max * 100).map((n) => n / 100);

export const anySeed = fc.string({ minLength: 1, maxLength: 20 });

/** The standard setups, and edited ones of up to 50 units a side. */
export const anySetup = fc.constantFrom(...MATCHUPS).chain((matchup) =>
  fc.oneof(
    fc.constant(setupOf(matchup)),
    fc
      .record({ light: counts, dark: counts, privilege: hundredths(3), disease: hundredths(2) })
      .map(({ light, dark, ...multipliers }) => {
        const sizes = squads({ [matchup.light]: light, [matchup.dark]: dark });
        return setupOf(matchup, { ...sizes, ...multipliers });
      }),
  ),
);
