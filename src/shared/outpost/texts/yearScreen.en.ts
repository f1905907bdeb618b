import { en } from '../../texts/grammar';

const days = (count: number): string => en.count(count, 'day', 'days');
const raids = (count: number): string => en.count(count, 'raid', 'raids');

export const yearScreenEn = {
  place: 'The outpost',
  start: {
    title: 'A new year',
    heading: 'Hold the outpost for a year',
    pitch:
      'Your fields feed and pay a squad of heroes. Every sixth day, raiders come for the harvest. Keep Hope alive for 48 days, and beat their last chief.',
    site: 'Site',
    difficulty: 'Difficulty',
    locked: 'A win opens new sites and harder years.',
    leader: 'First hero',
    rolled: 'Whoever the dice give',
    classes: 'A class can be chosen once it has served in a finished year.',
    pick: 'Take a copy',
    drop: (name: string) => `Do without ${name}`,
    begin: 'Begin the year',
  },
  purse: {
    day: (season: string, day: number, all: number) => `${season}, day ${day} of ${all}`,
    food: (food: number, eaten: number) => `Food: ${food}. Your people eat ${eaten} a day.`,
    salves: (salves: number, needed: number) => `Salves: ${salves}. A wound takes ${needed}.`,
    hope: (hope: number, death: number) =>
      `Hope: ${hope}. At 0 the year is lost. A burnt field, a raider who gets away or a hungry day costs 1, and a death ${death}.`,
  },
  calendar: {
    title: 'The calendar',
    raid: (day: number, threat: number, hasChief: boolean) =>
      `Day ${day}: a raid of threat ${threat}${hasChief ? ', led by a chief' : ''}.`,
    raidIn: (left: number, threat: number) =>
      `A raid ${['tonight', 'tomorrow'][left] ?? `in ${days(left)}`}, threat ${threat}`,
    tougher: (hp: number) => `+${hp} HP each`,
    frost: (day: number) => `Nothing grows after day ${day}.`,
    scouts: (day: number) => `The scouts are back on day ${day}`,
  },
  field: {
    title: (name: string) => `Field ${name}`,
    wild: 'Wild land. Once cleared, it can be sown.',
    clear: 'Clear it',
    sow: 'Sow',
    empty: 'Nothing grows here.',
    fallow: 'Sow nothing',
    healing: (crop: string) => `${crop}, to heal wounds`,
    burnsFirst: 'If its lane is broken, it burns first.',
    growing: (crop: string, gain: string, day: number) => `${crop}: ${gain} on day ${day}.`,
    later: 'Choose what follows the harvest.',
    due: (amount: number, left: number) => `${amount} in ${left}d`,
    sowing: (gain: string, day: number, risks: number) =>
      `${gain} on day ${day}, ${risks === 0 ? 'before any raid' : `after ${raids(risks)}`}`,
  },
  lane: {
    title: (name: string) => `Lane ${name}`,
    unknown: (day: number) => `The scouts will say on day ${day} who comes this way.`,
    quiet: 'Nobody enters by this lane, but some raiders cross to one that is left open.',
    count: (count: number) =>
      count === 0 ? 'Nobody enters here' : en.count(count, 'raider', 'raiders'),
  },
  yard: {
    tavern: 'Tavern',
    guests: (count: number) => `${en.count(count, 'hero', 'heroes')} for hire.`,
    barn: 'Barn',
    eaten: (food: string) => `Your people eat ${food} a day.`,
    enough: 'As things are sown, there is enough for the whole year.',
    sack: 'Buy a sack of food',
    pen: 'Pen',
    herd: (count: number, most: number) =>
      `Animals: ${count} of ${most}. They yield in winter too, and raiders leave them alone.`,
    daily: (gain: string, count: number) =>
      `${gain} a day${count > 0 ? `; you have ${count}` : ''}`,
    build: 'Build it',
    graves: 'Graves',
  },
  tavern: {
    about: (gold: string, squad: number) => `You have ${gold}, and ${squad} places in the squad.`,
    newGuests: (day: number) => `Others take these seats on day ${day}.`,
    hire: (name: string) => `Hire ${name}`,
    empty: 'The tables are empty.',
  },
  hero: {
    calling: (calling: string, level: number) => `${calling}, level ${level}`,
    figures: (hp: number, attack: number, might: number) =>
      `${hp} HP, attack ${attack}, might ${might}`,
    close: 'Attacks only from the front.',
    far: 'Attacks from afar.',
    mightHelps: 'A stronger ability.',
    mightIsIdle: 'This hero has no use for might yet.',
    toLevel: (count: number) => `Next level in ${raids(count)}.`,
    wounded: (day: number) => `Wounded until day ${day}. Until then, a fall is death.`,
    duties: {
      fights: 'In the squad.',
      rests: 'Resting: will not fight.',
      reserve: 'In reserve: the squad is full.',
    },
    heal: 'Heal the wound with salves',
    rest: 'Keep out of the raid',
    send: 'Put in the squad',
    mourning: 'The outpost mourns',
    dismiss: 'Dismiss',
    died: (day: number, by?: string) => `Died on day ${day}${by ? ` (${by.toLowerCase()})` : ''}.`,
  },
  militia: {
    about: (hp: number, attack: number) =>
      `A volunteer: ${hp} HP, attack ${attack}. Volunteers fill empty places, and always come back.`,
    roles: {
      warrior: 'Sturdy, and fights from the front.',
      archer: 'Frail, and shoots from anywhere.',
      mage: 'Frail, and makes an ally strike harder.',
    },
  },
  choice: {
    relic: 'Take one relic from the spoils',
    upgrade: (name: string, level: number) => `${name} reaches level ${level}`,
  },
  bar: {
    title: 'News and warnings',
    gathered: (gains: string) => `Gained: ${gains}.`,
    supperInField: 'The barn cannot feed everyone tonight. If the harvest burns, they go hungry.',
    quiet: 'All is quiet. Pick a field, a building or a hero, or let the days pass.',
    mortals: (names: string) => `${names} will fight wounded: whoever falls again dies.`,
    advice: 'Advice',
    follow: 'Do it',
    undo: 'Take the move back',
    nothingToUndo: 'No move has been made today.',
    wait: 'Wait a day',
    goOn: 'Go on',
    until: (day: number) => `On to day ${day}`,
    goHungry: (hope: number) => `Go hungry: Hope −${hope}`,
    toArms: 'Meet the raid',
  },
  lessons: {
    sowFood:
      'Your people eat every day. Pick a field and sow wheat or turnips. A field is harvested and sown again by itself.',
    sowGold:
      'Sow every field. Flax and pumpkins bring gold, but the longer a crop stands, the more raids can burn it.',
    hunger:
      'Food is about to run out. Turnips ripen soonest, hens lay every day, and the barn sells food by the sack.',
    hire: 'One hero and two volunteers are few. Look into the tavern. Any move can be taken back until the day ends.',
    goOn: 'When you are ready, go on: the days pass until you are needed.',
    scouts:
      'The shadows are the raiders whom the scouts have seen. Pick a lane to learn their habits, or to set a trap.',
    raid: 'They come at dusk. Spend what you like first, and then meet them: you will see each blow before it falls.',
    spoils: 'A raid leaves a relic, and teaches those who fought. What you choose lasts all year.',
    wound:
      'A wounded hero who falls again dies. Keep them out of the raid, or heal them with salves from herbs.',
    grow: 'The earlier you clear a field or buy an animal, the more it pays. Each raid is stronger than the last.',
    more: 'A hero is worth more than a volunteer, and the tavern has new faces after each raid.',
    winter:
      'Nothing grows in winter, and people eat more. Sow wheat now: the barn says how much is lacking.',
    gear: 'Pick a hero to buy gear, or a faint building to see what it would do.',
  },
  raid: {
    stake: (now: number, then: number) =>
      then > now ? `Hope −${then} after this round` : `Hope −${now}`,
    retreat: (hope: number) =>
      `Fields burn and Hope falls by ${hope}, but nobody else is hurt. There is no loot, relic or experience.`,
    lastRetreat: 'A retreat now loses the year.',
    despair: 'This round would take the last of your Hope, and end the year.',
    dying: (names: string, count: number) =>
      `${names} ${en.plural(count, 'is', 'are')} wounded, and would die in this round.`,
    question: 'End the round all the same?',
    mortal: 'a fall kills',
    home: 'Back to the outpost',
  },
  ending: {
    record: 'Your best yet',
    site: (name: string) => `A new site: ${name}`,
    difficulty: (step: number) => `A harder year: difficulty ${step}`,
    classes: (list: string) => `Can now lead a year: ${list}`,
    keep: 'Survivors to the roster',
    kept: 'They are in your roster already.',
    another: 'Another year',
  },
  records: {
    title: 'Chronicle and records',
    pages: { chronicle: 'This year', best: 'Best years', recent: 'Latest years' },
    none: 'Each year that you finish is kept here.',
    tally: (played: number, won: number) =>
      `Years played: ${en.number(played)}. Won: ${en.number(won)}.`,
    columns: ['Site, difficulty', 'First hero', 'End', 'Seed', 'Score'],
    won: 'Won',
    lost: (day: number) => `Lost on day ${day}`,
  },
};

export const yearShortcutsEn = [
  { keys: ['S', 'T'], action: 'By day: sow a field, or visit the tavern' },
  { keys: ['N', 'W'], action: 'By day: go on, or wait a day' },
  { keys: ['H', 'D'], action: 'By day: advice, and do as advised' },
];
