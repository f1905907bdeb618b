import { en } from '../../../texts/grammar';
import type { Ending } from '../../raid/events';
import type { YearEnding } from '../../year/events';
import type { Why } from '../../year/views';

const raidEndings: Record<Ending, string> = {
  beaten: 'Not one of them goes home.',
  held: 'The fields are held.',
  routed: 'Their chief falls, and the rest flee.',
  burnt: 'They break through to the fields.',
  plundered: 'They get away with their plunder.',
  chiefLeft: 'Their chief rides off alive.',
  overrun: 'The whole squad is cut down.',
  retreated: 'The squad falls back, and leaves them the fields.',
};

const endings: Record<YearEnding, string> = {
  won: 'The last chief is beaten, and the outpost sees the spring.',
  despair: 'Hope is gone. The people load their carts and leave.',
  lastChief: 'The last chief still stands, and takes the outpost.',
};

const whys: Record<Why, string> = {
  relic: 'The most useful of those on offer.',
  upgrade: 'The stronger of the two.',
  food: 'Food would run out without it.',
  winter: 'Nothing grows in winter, and the stores will not last through it yet.',
  gold: 'There is food enough, so this field can earn.',
  salves: 'Salves put a wounded hero back in the line.',
  pays: 'There is still time for it to pay for itself.',
  strength: 'The raids grow, and the squad must grow with them.',
  wound: 'A wounded hero who falls again dies.',
  scouts: 'The scouts saw many raiders making for this lane.',
  ready: 'Nothing else is worth doing today.',
};

export const storyEn = {
  title: (site: string, difficulty: number, seed: string) =>
    `A year at ${site}, difficulty ${difficulty}. Seed: ${seed}`,
  fileName: 'Chronicle',
  saveChronicle: 'Save the chronicle',
  summary: (day: number, hope: number, heroes: number) =>
    `Day ${day}, Hope ${hope}, ${en.count(heroes, 'hero', 'heroes')}`,
  day: (day: number) => `Day ${day}`,
  total: (score: number) => `Score: ${en.number(score)}`,
  living: 'The living',
  dead: 'The dead',
  deeds: (level: number, raids: number, kills: number, wounds: number) =>
    `level ${level}; ${en.count(raids, 'raid', 'raids')}, ${en.count(kills, 'raider', 'raiders')} slain, ${en.count(wounds, 'wound', 'wounds')}`,
  calling: (race: string, calling: string) => `${race} ${calling}`,
  kept: (count: number) => `${en.count(count, 'hero has', 'heroes have')} joined your roster.`,
  enemy: (faction: string, chief?: string) =>
    chief ? `${faction}, led by the ${chief.toLowerCase()}` : faction,
  hope: (change: number) => `Hope ${en.signed(change)}.`,
  events: {
    sown: (field: string, crop: string) => `Sown in ${field}: ${crop}.`,
    harvest: (field: string, crop: string, gain: string) =>
      `From the ${crop} in ${field}: ${gain}.`,
    produce: (animal: string, gain: string) => `${animal}: ${gain}.`,
    meal: (food: string) => `Eaten: ${food}.`,
    hunger: 'The outpost goes to bed hungry.',
    cleared: (field: string) => `Field ${field} is cleared.`,
    bought: (what: string) => `Bought: ${what}.`,
    built: (building: string) => `Built: the ${building}.`,
    trapSet: (trap: string, lane: string) => `${trap} are set in lane ${lane}.`,
    guests: 'There are new faces in the tavern.',
    scouts: (enemy: string) => `The scouts are back. ${enemy}.`,
    joined: (name: string, calling: string) => `${name}, ${calling}, joins the outpost.`,
    left: (name: string) => `${name} leaves the outpost.`,
    healed: (name: string) => `${name} is well again.`,
    equipped: (name: string, gear: string) => `${name} gets new gear: ${gear}.`,
    learned: (name: string, level: number, upgrade: string) =>
      `${name} reaches level ${level}: ${upgrade}.`,
    relic: (relic: string) => `Taken from the spoils: ${relic}.`,
    raid: (enemy: string) => `A raid: ${enemy}.`,
    burnt: (field: string, crop?: string) =>
      crop ? `The ${crop} in ${field} went up in smoke.` : `Field ${field} is scorched.`,
    wounded: (name: string, by?: string) => `${name} is wounded${by ? ` by the ${by}` : ''}.`,
    died: (name: string, by?: string) =>
      `${name} dies${by ? `, struck down by the ${by}` : ''}, and is buried by the fields.`,
    slewChief: (name: string, chief: string) => `${name} brings down the ${chief}.`,
  },
  raidEndings,
  endings,
  warnings: {
    hunger: (day: number, short: string) =>
      `As things stand, food runs out on day ${day}, and the year lacks ${short}. Each hungry day costs 1 Hope.`,
    mortal: (name: string, hope: number) =>
      `${name} will fight wounded, and dies of another fall. A death costs ${hope} Hope.`,
    lastHope: (hope: number) => `With ${hope} Hope left, one bad raid can end the year.`,
    lastChief:
      'The last raid: fell its chief in five rounds, or the year is lost. Burnt fields cost only Hope.',
  },
  moves: {
    next: 'Go on',
    wait: 'Wait a day',
    sow: (field: string, crop: string) => `Field ${field}: ${crop}`,
    clear: (lane: string) => `Clear a field in lane ${lane}`,
    buy: (animal: string) => `Buy: ${animal}`,
    build: (building: string) => `Build: ${building}`,
    provision: 'Buy a sack of food',
    hire: (calling: string) => `Hire: ${calling}`,
    dismiss: (calling: string) => `Dismiss: ${calling}`,
    equip: (calling: string, gear: string) => `Equip the ${calling}: ${gear}`,
    heal: (calling: string) => `Use salves on the ${calling}`,
    rest: (calling: string) => `Keep the ${calling} out of the raid`,
    send: (calling: string) => `Put the ${calling} in the squad`,
    militia: (number: string, role: string) => `Arm volunteer ${number}: ${role}`,
    trap: (lane: string, trap: string) => `Trap lane ${lane}: ${trap}`,
    take: (relic: string) => `Take: ${relic}`,
    learn: (calling: string, upgrade: string) => `Teach the ${calling}: ${upgrade}`,
  },
  whys,
};
