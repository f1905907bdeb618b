import { en } from '../../texts/grammar';
import { MARK_BONUS } from '../raid/effects';

export const screenEn = {
  tools: {
    mode: 'What to play',
    year: 'Year',
    skirmish: 'Skirmish',
    setRaids: 'Set raids',
    recent: 'Past raids',
    leave: 'To camp',
    retry: 'Try again',
    log: 'The raid’s log',
    next: 'Next raid',
    another: 'Another raid',
    against: (enemy: string, threat: number) => `${enemy}, threat ${threat}`,
  },
  camp: {
    invitation: 'New here? Three short raids teach the game.',
    lesson: (number: number, all: number) => `Lesson ${number} of ${all}`,
    squad: 'Your squad',
    roster: 'From the roster',
    roll: 'Roll heroes',
    reroll: 'Roll again',
    dismiss: (name: string) => `Dismiss ${name}`,
    hp: (hp: number) => `${hp} HP`,
    enemy: 'Enemy',
    anyEnemy: 'Whoever comes',
    chief: (name: string) => `Chief: ${name}`,
    threat: (threat: number, usual: number) =>
      `Threat ${threat}: ${threat < usual ? 'easier than usual' : threat > usual ? 'harder than usual' : 'the usual raid'}`,
    nobody: 'Roll heroes first, or take some from the roster.',
    fight: 'Defend the fields',
    setRaids: (lessons: number) =>
      `The first ${lessons} are lessons. Each can be won with all three stars.`,
    play: (name: string) => `Play “${name}”`,
  },
  roster: {
    title: 'Heroes from the roster',
    search: 'Search by name',
    enlist: 'Enlist',
    enlisted: 'In the squad',
    empty: 'The roster is empty. Heroes that you roll in Heroes can fight here.',
    noMatch: 'No hero has such a name.',
    more: (count: number) => `${en.number(count)} more: search by name.`,
  },
  recent: {
    empty: 'Each skirmish or set raid that you finish is kept here.',
    won: 'won',
    lost: 'lost',
  },
  meter: {
    placing: 'Before the raid',
    round: (round: number, all: number) => `Round ${round} of ${all}`,
    later: (count: number) => `${en.count(count, 'more raider', 'more raiders')} later`,
    roundsHint:
      'The raiders leave after the last round. Those in the shadow at the right come next round, and “later” counts the rest.',
    losses: (lost: number, most: number) => `Losses ${lost} of ${most}`,
    lossesHint:
      'A burnt field is a loss, and so is each raider who still stands after the last round. Two losses lose the raid.',
  },
  caption: {
    legends: {
      orders:
        'Each round, each defender attacks, moves or uses an ability (ready if it has a star).',
      burns: 'The orange arrow ends on a field that is about to burn.',
      lob: 'Thrown fire flies over the front place. Only the back place stops it.',
      ability:
        'A star beside a defender means that its ability is ready: press the star button below.',
      falls: 'A skull marks whoever is about to fall.',
      wounds: 'A red arrow is a coming blow. The bar shows health before it and after.',
    },
    acts: (turn: number, deed: string) => `Turn ${turn}: ${deed.toLowerCase()}`,
    results: {
      burns: 'It will burn a field.',
      misses: 'It will miss.',
      forestalled: 'It will not happen.',
    },
    overkill: (name: string) => `It will miss only because ${name} falls first.`,
    recap: 'Last round:',
    nothing: 'No harm was done.',
    goal: 'Keep the fields from burning, and fell every raider in five rounds.',
    chief: 'Guard the fields. Fell the chief and all the rest in five rounds.',
    lastRound: 'The last round! Each raider left standing gets away, and is a loss.',
    lastChance: 'The last round! The chief must fall now.',
  },
  field: {
    next: 'next round',
    gotAway: 'got away',
    miss: 'miss',
    burnt: 'Burnt!',
    rises: 'gets up',
  },
  places: {
    label: 'The field',
    empty: 'empty',
    hp: (hp: number, full: number) => `${hp} of ${full} HP`,
    field: (name: string, isBurnt: boolean) => `${isBurnt ? 'Burnt field' : 'Your field'}: ${name}`,
    incoming: (lane: string) => `Next round, in lane ${lane}:`,
  },
  statuses: {
    shield: (amount: number) => `shield: takes the next ${amount} damage`,
    marks: (hits: number) =>
      `marked: +${MARK_BONUS} from the next ${hits === 1 ? 'hit' : `${hits} hits`}`,
    isGuarding: 'on guard: takes its neighbours’ blows',
    isPrivileged: 'privileged: next blow ×1.5',
    isDiseased: 'diseased: next blow ×0.5',
    isAsleep: 'asleep',
    willRise: 'gets up once',
    hasActed: 'has had its order',
  },
  forecast: {
    now: 'If you end the round now:',
    then: 'With no more orders:',
    won: 'The raid is won',
    burns: (fields: string[]) =>
      `${fields.length > 1 ? 'Fields burn' : 'A field burns'}: ${en.list(fields)}`,
    falls: (names: string[]) => `${en.list(names)} ${names.length > 1 ? 'fall' : 'falls'}`,
    wounds: (hp: number) => `Squad −${hp} HP`,
    safe: 'No harm to you',
  },
  orders: {
    attack:
      'Pick a framed raider to attack, an empty place to move to, or another defender. Point first, to see the result.',
    outOfReach: {
      close:
        'Pick an empty place to move to. This defender attacks only from a front place, in its own lane or the next.',
      far: 'Pick an empty place to move to. No raider is in this lane or the next.',
    },
    move: 'Pick any of your places. Whoever stands there changes places with this defender.',
    noTarget: 'No target from here.',
    rests: (rounds: number) => `Ready in ${en.count(rounds, 'round', 'rounds')}.`,
    readyIn: (rounds: number) => `in ${rounds}`,
    confirm: 'Press again to do it.',
    second: {
      sideways: 'Now pick the place to shove it to.',
      fellow: 'Now pick the raider that its blow should strike.',
    },
  },
  prompts: {
    placeWhom: 'Place the squad: pick a defender, then a place. Close fighters need a front place.',
    placeWhere: 'Now pick a place. Whoever stands there changes places.',
    done: 'Everyone has an order. End the round, or take an order back.',
    raiders: 'The raiders act…',
    auto: 'The squad is fighting by itself.',
  },
  round: {
    undo: 'Take the order back',
    nothingToUndo: 'No order has been given this round.',
    hint: 'Hint',
    auto: 'Fight it for me',
    stop: 'Stop',
    toEnd: 'To the end',
    skip: 'Skip',
    begin: 'Begin the raid',
    retreat: {
      question: 'Retreat?',
      detail: 'The raid is lost and fields burn, but nobody else falls.',
      button: 'Retreat',
    },
    end: {
      question: 'End the round, and lose?',
      detail: 'As things stand the raid is lost, and not everyone has had an order.',
      button: 'End the round',
    },
  },
  result: {
    score: (score: number) => `Score: ${en.number(score)}`,
    perfect: 'A perfect defence: no loss, and nobody fell.',
    stars: 'A star for winning, one for having no loss, and one if nobody fell.',
    helped: 'It was fought for you, so its stars are not kept.',
    advice: {
      burnt:
        'An orange arrow ends on the field that will burn. Fell that raider, or stand in its way: against thrown fire, in the back place.',
      plundered:
        'Each raider still standing after the last round is a loss. Blocking only buys time: put your blows together.',
      chiefLeft: 'A chief must fall by the end of the last round, whatever else happens.',
      overrun:
        'A skull shows who is about to fall. One field may burn, so it can be better to step aside.',
      retreated: 'A hint is free, and any order can be taken back.',
    },
  },
  replay: {
    play: 'Replay',
    pause: 'Pause',
    back: 'A step back',
    forward: 'A step forward',
    step: 'Step',
    atStart: 'This is the start.',
    atEnd: 'This is the end.',
    save: 'Save the log…',
  },
};

export const shortcutsEn = [
  { keys: ['←', '↑', '→', '↓'], action: 'Point at a place, and see the result' },
  { keys: ['Enter'], action: 'Pick that place' },
  { keys: ['1–5'], action: 'Select a defender' },
  { keys: ['A', 'S', 'D'], action: 'Attack, ability or move' },
  { keys: ['Esc'], action: 'Cancel the choice' },
  { keys: ['Z'], action: 'Take the order back' },
  { keys: ['E'], action: 'End the round' },
  { keys: ['H'], action: 'A hint' },
  { keys: ['F'], action: 'Fight it for me, or stop' },
  { keys: ['R'], action: 'Retreat' },
  { keys: ['L'], action: 'The log' },
  { keys: ['N'], action: 'The next raid' },
  { keys: ['Space'], action: 'In a replay: play or pause' },
  { keys: ['Page Up', 'Page Down'], action: 'In a replay: a step back or forward' },
  { keys: ['Home', 'End'], action: 'In a replay: to the start or the end' },
];
