// Chooses starting equipment, and wears the best of what a hero has.
import type { Character, Worn } from '#shared/heroes/character/model';
import type { Attack } from '#shared/heroes/character/sheet';
import { Random } from '../../../random';
import { averageOf, tooLarge, weaponAttacks } from '../attacks';
import { capacityOf, weightCarried, weightOf } from '../belongings';
import { armorParts, isSlowedBy } from '../body';
import type { Asked, Career } from '../career';
import { itemOf, placeOf, type Item } from '../entries';
import { kitOf } from '../kit';
import { Ledger, totalOf } from '../ledger';
import { idsOffered } from '../options';
import { modifierOf } from '../steps';
import { PLANS } from './plans';
import { inOrder } from './wishes';

/** Below this Strength, a hero takes the lightest pack. */
const STURDY = 10;
/** What armour must leave room for: a weapon, a shield and a purse. */
const POUNDS_IN_HAND = 15;

/** Has more Dexterity than Strength at level 1, and a class that can make use of it. */
export function isNimble(career: Career): boolean {
  const dexterity = modifierOf(career.improvedScore('dexterity', 1));
  const strength = modifierOf(career.improvedScore('strength', 1));
  return !!PLANS[career.hero.class].finesse && dexterity > strength;
}

/** The first of them that the rules allow is the one to take. */
export function equipmentAdvised(asked: Asked, career: Career, random: Random): string[] {
  const { character, class: classId } = career.hero;
  const { gear, finesse } = PLANS[classId];
  const ledger = new Ledger(career);
  const owned = kitOf(career).items;
  const wishes: string[] = inOrder(gear, new Random(character.seed, 'gear'));
  if (finesse && isNimble(career)) wishes.unshift(...finesse);

  const merit = (item: Item): number => {
    const { term, weapon, contents, weight } = item;
    if (placeOf(item) === 'armor') return isSlowedBy(ledger, item) ? 0 : protection(ledger, item);
    if (contents && ledger.scores.strength.value < STURDY) return -weight;
    if (owned.has(term.id) || (weapon && tooLarge(ledger, weapon))) return -1;
    if (wishes.includes(term.id)) return 1 + wishes.length - wishes.indexOf(term.id);
    return career.has('tools', term.id) ? 1 : 0;
  };
  const offered = random.shuffled(idsOffered(asked, career));
  const items = offered.flatMap((id) => itemOf(character, id) ?? []);
  return bestFirst(items, merit).map(({ term }) => term.id);
}

/** Fills the places that are empty. */
export function dressed(career: Career): Worn {
  const ledger = new Ledger(career);
  const { character } = ledger;
  const usable = character.items
    .flatMap(({ id, stowed }) => (stowed ? [] : (itemOf(character, id) ?? [])))
    .filter((item) => career.isTrainedIn(item));
  const worn = { ...character.worn };

  const suits = usable.filter((item) => placeOf(item) === 'armor');
  const [suit] = bestFirst([undefined, ...suits], (item) => protection(ledger, item));
  worn.armor ??= suit?.term.id;

  const needsTwoHands = itemOf(character, worn.mainHand)?.weapon?.properties.includes('two-handed');
  if (!needsTwoHands && !worn.offHand) {
    worn.shield ??= usable.find((item) => placeOf(item) === 'shield')?.term.id;
  }

  const hasTwoHands = !worn.shield && !worn.offHand;
  const attacks = weaponAttacks(ledger)
    .filter(({ grip, term }) => !grip && term.id !== worn.offHand)
    .filter(({ properties }) => hasTwoHands || !properties.includes('two-handed'));
  worn.mainHand ??= bestFirst(attacks, punch)[0]?.term.id;
  return worn;
}

/** Leaves the heaviest things at camp until the hero can carry the rest. */
export function lightened(career: Career): Character['items'] {
  const { character } = career.hero;
  const capacity = capacityOf(new Ledger(career)).value;
  const spare = character.items.filter(({ id }) => !Object.values(character.worn).includes(id));
  let { items } = character;
  for (const heaviest of bestFirst(spare, (one) => weightOf(character, one))) {
    if (weightCarried({ ...character, items }) <= capacity) break;
    items = items.map((one) => (one === heaviest ? { ...one, stowed: true } : one));
  }
  return items;
}

function protection(ledger: Ledger, suit: Item | undefined): number {
  if (suit && suit.weight + POUNDS_IN_HAND > capacityOf(ledger).value) return 0;
  // Of two that protect alike, the lighter.
  return totalOf(armorParts(ledger, suit)) - (suit?.weight ?? 0) / 1000;
}

/** The average damage, by a rough chance to hit. */
function punch({ toHit, damage }: Attack): number {
  if (!toHit || !damage) return 0;
  const chance = Math.min(Math.max((8 + toHit.value) / 20, 0.05), 0.95);
  return (
    (averageOf(damage.dice) + damage.bonus.value) * (toHit.disadvantage ? chance ** 2 : chance)
  );
}

function bestFirst<Thing>(things: readonly Thing[], merit: (thing: Thing) => number): Thing[] {
  return things
    .map((thing) => ({ thing, merit: merit(thing) }))
    .sort((one, other) => other.merit - one.merit)
    .map(({ thing }) => thing);
}
