// The rules that a character bends.
import type { Warning } from '#shared/heroes/character/choices';
import type { FullSheet } from '#shared/heroes/character/sheet';
import { SPELL_LEVELS } from '#shared/heroes/srd/levels';
import { sum } from '#shared/lists';
import type { Career } from './career';
import { itemOf, spellOf } from './entries';
import type { Ledger } from './ledger';
import { objectionTo, termOf } from './options';
import { objectionToPreparing } from './spellOptions';
import { slotsAt } from './steps';

type Figures = Pick<FullSheet, 'spellcasting' | 'spells' | 'weight' | 'capacity'>;

const HANDS = 2;

export function warningsOf(ledger: Ledger, sheet: Figures): Warning[] {
  const { weight, capacity } = sheet;
  const warnings = [
    ...aboutPicks(ledger.career),
    ...aboutTrades(ledger.career),
    ...aboutPrepared(ledger.career, sheet),
    ...aboutWorn(ledger),
  ];
  if (weight > capacity.value)
    warnings.push({ kind: 'overloaded', weight, capacity: capacity.value });
  return warnings;
}

function* aboutPicks(career: Career): Generator<Warning> {
  for (const asked of career.questions) {
    const { level, key, source, picks, count: max } = asked;
    if (picks.length > max)
      yield { kind: 'tooManyPicks', level, key, source, count: picks.length, max };
    for (const id of new Set(picks)) {
      const objection = objectionTo(asked, id, career);
      const term = objection && termOf(asked, id, career);
      if (objection && term) yield { kind: 'pick', level, key, term, objection };
    }
  }
}

/** Each level with slots that high can have given its own new spells, and one by a trade. */
function* aboutTrades(career: Career): Generator<Warning> {
  const { casting, questions, hero } = career;
  const tradable = questions.filter(({ effect }) => effect.topic === 'spell' && effect.tradable);
  const known = tradable.flatMap(({ picks }) => picks.map((id) => spellOf(hero.character, id)));
  const highest = slotsAt(casting, career.level).length;
  for (const spellLevel of SPELL_LEVELS.slice(1, highest).reverse()) {
    const isHighEnough = (level: number): boolean => slotsAt(casting, level).length >= spellLevel;
    const trades = hero.character.levels.filter((_, before) => isHighEnough(before + 1)).length;
    const gained = tradable.filter(({ level }) => isHighEnough(level)).map(({ count }) => count);
    const max = sum(gained) + trades;
    const count = known.filter((spell) => spell && spell.level >= spellLevel).length;
    if (count > max) return yield { kind: 'tooManyHighSpells', spellLevel, count, max };
  }
}

function* aboutPrepared(career: Career, { spellcasting, spells }: Figures): Generator<Warning> {
  const prepares = spellcasting?.prepares;
  if (prepares && prepares.count > prepares.max.value) {
    yield { kind: 'tooManyPrepared', count: prepares.count, max: prepares.max.value };
  }
  for (const spell of spells) {
    if (spell.status === 'prepared' && objectionToPreparing(spell, career)) {
      yield { kind: 'cannotPrepare', term: spell.term };
    }
  }
}

function* aboutWorn({ career, character, armor, shield }: Ledger): Generator<Warning> {
  for (const item of [armor, shield]) {
    if (item && !career.isTrainedIn(item)) yield { kind: 'untrainedArmor', term: item.term };
  }
  const { mainHand, offHand } = character.worn;
  const wielded = [mainHand, offHand].flatMap((id) => itemOf(character, id) ?? []);
  const hands = wielded.map(({ weapon }) => (weapon?.properties.includes('two-handed') ? 2 : 1));
  if (sum(hands) + (shield ? 1 : 0) > HANDS) yield { kind: 'handsFull' };
  else if (wielded.length === HANDS) {
    const unfit = wielded.find(
      ({ weapon }) => weapon?.kind !== 'melee' || !weapon.properties.includes('light'),
    );
    if (unfit) yield { kind: 'notLight', term: unfit.term };
  }
}
