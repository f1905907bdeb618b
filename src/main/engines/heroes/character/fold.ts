// The one function from what is stored of a character to its sheet.
import type { CompleteHero } from '#shared/heroes/character/complete';
import type { FullSheet } from '#shared/heroes/character/sheet';
import type { Term } from '#shared/heroes/character/terms';
import { RACES } from '#shared/heroes/races';
import { WEAPON_CATEGORIES } from '#shared/heroes/srd/equipment/index';
import { FEATURES } from '#shared/heroes/srd/features';
import { EXPERIENCE } from '#shared/heroes/srd/levels';
import { appearanceOf } from '../appearance';
import { breathAttacks, unarmedAttack, weaponAttacks } from './attacks';
import { belongingsOf } from './belongings';
import { armorClassOf, hitDiceOf, hitPointsOf, speedOf } from './body';
import type { Career, Holding } from './career';
import { checksOf } from './checks';
import { itemOf, type Item } from './entries';
import { featuresOf } from './featureLines';
import { Ledger } from './ledger';
import { choiceOf } from './questions';
import { magicOf } from './spellLines';
import { vitalsOf } from './vitals';
import { careerOf } from './walk';
import { warningsOf } from './warnings';

const USUAL_CRITICAL = 20;

/** Enough for a party, and few enough that exporting a roster does not fill the memory. */
const SHEETS_KEPT = 32;
const sheets = new Map<CompleteHero, FullSheet>();

/** A hero is never changed in place, so its sheet is kept. Nobody may change the sheet either. */
export function fullSheetOf(hero: CompleteHero): FullSheet {
  const sheet = sheets.get(hero) ?? fold(careerOf(hero));
  sheets.delete(hero);
  sheets.set(hero, sheet);
  const [oldest] = sheets.keys();
  if (oldest && sheets.size > SHEETS_KEPT) sheets.delete(oldest);
  return sheet;
}

function fold(career: Career): FullSheet {
  const ledger = new Ledger(career);
  const { features, resources } = featuresOf(ledger);
  const magic = magicOf(ledger);
  const belongings = belongingsOf(ledger);
  const hitPoints = hitPointsOf(ledger);
  const prepares = magic.spellcasting?.prepares;
  const open = career.questions.filter(({ picks, count }) => picks.length < count);
  return {
    appearance: appearanceOf(career.hero),
    ...identityOf(career),
    ...checksOf(ledger),
    ...belongings,
    ...knacksOf(career),
    proficiencyBonus: ledger.proficiency,
    armorClass: armorClassOf(ledger),
    speed: speedOf(ledger),
    hitPoints,
    hitDice: hitDiceOf(ledger),
    attacks: [
      ...weaponAttacks(ledger),
      ...magic.attacks,
      ...breathAttacks(ledger),
      unarmedAttack(ledger),
    ],
    resources: [...resources, ...magic.resources],
    features,
    spellcasting: magic.spellcasting,
    spells: magic.spells,
    proficiencies: proficienciesOf(career),
    vitals: vitalsOf(ledger.character, hitPoints.value, magic.spells),
    openChoices: open.map((asked) => choiceOf(asked, career)),
    unprepared: prepares ? Math.max(prepares.max.value - prepares.count, 0) : 0,
    warnings: warningsOf(ledger, { ...magic, ...belongings }),
    // Last, once every figure has been made.
    overridden: [...ledger.overridden],
  };
}

// prettier-ignore
type Identity = Pick<FullSheet,
  | 'name' | 'race' | 'class' | 'subclass' | 'background' | 'backgroundName' | 'past' | 'level'
  | 'experience' | 'method' | 'seed' | 'size' | 'person'
>;

function identityOf({ hero, level, subclass, features }: Career): Identity {
  const { experience: points, person } = hero.character;
  const next = EXPERIENCE[level];
  return {
    name: hero.name,
    race: hero.race,
    class: hero.class,
    subclass,
    background: hero.background,
    backgroundName: hero.background === 'custom' ? hero.backgroundName : undefined,
    past: features.find(({ id }) => FEATURES[id].group === 'past')?.id,
    level,
    experience:
      points === undefined ? undefined : { points, next, earned: points >= (next ?? Infinity) },
    method: hero.roll.method,
    seed: hero.roll.seed,
    size: RACES[hero.race].size,
    person,
  };
}

type Knacks = Pick<
  FullSheet,
  'attacksPerAction' | 'criticalFrom' | 'senses' | 'resistances' | 'immunities'
>;

function knacksOf(career: Career): Knacks {
  const criticals = career.grants('critical').map(({ effect }) => effect.from);
  return {
    attacksPerAction: Math.max(1, ...career.grants('attacks').map(({ effect }) => effect.count)),
    criticalFrom: Math.min(USUAL_CRITICAL, ...criticals),
    senses: career.grants('sense').map(({ effect }) => ({ id: effect.sense, feet: effect.feet })),
    resistances: [...new Set(career.grants('resistance').map(({ effect }) => effect.to))],
    immunities: [...new Set(career.grants('immunity').map(({ effect }) => effect.to))],
  };
}

function proficienciesOf(career: Career): FullSheet['proficiencies'] {
  const once = (holding: Holding): string[] => [...new Set(career.held(holding))];
  const items = (holding: Holding): Item[] =>
    once(holding).flatMap((id) => itemOf(career.hero.character, id) ?? []);
  const categories = WEAPON_CATEGORIES.filter((id) => career.has('weapons', id));
  const beyond = items('weapons').filter(
    ({ weapon }) => weapon && !categories.includes(weapon.category),
  );
  return {
    armor: once('armor').map((id) => ({ kind: 'armorKind', id }) as Term),
    weapons: [
      ...categories.map((id): Term => ({ kind: 'weaponCategory', id })),
      ...beyond.map(({ term }) => term),
    ],
    tools: items('tools').map(({ term }) => term),
    languages: once('languages').map((id) => ({ kind: 'language', id }) as Term),
  };
}
