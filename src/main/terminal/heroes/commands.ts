import { Option, type Command } from 'commander';
import { charactersOf, newHero, parseDice, recruit, rollsOf } from '#engines/heroes/index';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import { CLASS_IDS, type ClassId } from '#shared/heroes/classes';
import { SEEDED_METHODS } from '#shared/heroes/hero';
import type { Hero, HouseRules, Roll, SeededMethod } from '#shared/heroes/hero';
import { MAX_HEROES_A_COMMAND, MAX_PARTY_SIZE, MAX_SPREAD } from '#shared/heroes/limits';
import { RACE_IDS, type RaceId } from '#shared/heroes/races';
import { parseWholeNumber } from '#shared/numbers';
import { choiceOption, countOption, parsedOption, seedOf, seedOption } from '../options';
import { EXIT, Stop, type Terminal } from '../terminal';
import { addHouseRules, checkedRules, ruleFlagIn } from './houseRules';
import { namedOption } from './namedOption';
import { addHeroesOutput, outputHeroes, type OutputFlags } from './output';

interface Flags extends OutputFlags, HouseRules {
  party?: number;
  spread?: number;
  seed?: string;
  method?: SeededMethod;
  dice?: string[];
  race?: RaceId;
  class?: ClassId;
}

export function addHeroesCommands(program: Command, terminal: Terminal): void {
  const words = terminal.t.heroes.terminal;
  const command = program
    .command('heroes')
    .description(words.description)
    .addOption(seedOption(terminal))
    .addOption(
      countOption(terminal, {
        flags: '--count <N>',
        description: words.count,
        max: MAX_HEROES_A_COMMAND,
        fallback: 1,
      }),
    )
    .addOption(
      choiceOption(terminal, {
        flags: '--method <M>',
        description: words.method,
        choices: SEEDED_METHODS,
      }),
    )
    // Variadic, so that dice separated by spaces need no quotes.
    .addOption(new Option('--dice <LIST...>', words.dice))
    .addOption(namedOption(terminal, 'race', RACE_IDS, ({ races }, id) => races[id]))
    .addOption(namedOption(terminal, 'class', CLASS_IDS, ({ classes }, id) => classes[id]))
    .addOption(
      countOption(terminal, { flags: '--level <N>', description: words.level, max: MAX_LEVEL }),
    )
    .addOption(
      countOption(terminal, {
        flags: '--party <N>',
        description: words.party,
        max: MAX_PARTY_SIZE,
      }),
    )
    .addOption(
      parsedOption(terminal, { flags: '--spread <N>', description: words.spread }, (text) =>
        parseWholeNumber(text, terminal.t.language, 0, MAX_SPREAD),
      ),
    );
  addHouseRules(command, terminal);
  addHeroesOutput(command, terminal).action((flags: Flags) => printHeroes(terminal, flags));
}

async function printHeroes(terminal: Terminal, flags: Flags): Promise<void> {
  const { party: count, spread } = flags;
  if (count) return outputHeroes(terminal, partyOf(terminal, count, flags), { ...flags, count });
  if (spread !== undefined)
    throw new Stop(terminal.t.heroes.terminal.spreadNeedsParty, EXIT.wrongCall);
  const rolls = flags.dice
    ? [typedRoll(terminal, flags.dice, flags)]
    : seededRolls(terminal, flags);
  await outputHeroes(terminal, heroesOf(rolls, flags), flags);
}

function partyOf(terminal: Terminal, size: number, flags: Flags): Hero[] {
  const { method = '4d6', level, spread } = flags;
  const clash =
    flags.count > 1 ? 'count' : (['dice', 'race', 'class'] as const).find((flag) => flags[flag]);
  if (clash)
    throw new Stop(terminal.t.heroes.terminal.clashesWithParty(`--${clash}`), EXIT.wrongCall);
  const rules = checkedRules(terminal, method, flags);
  const order = { seed: seedOf(terminal, flags), method, size, level, spread };
  return terminal.mustParse('--spread', recruit(order, rules, []));
}

function typedRoll(terminal: Terminal, dice: string[], flags: Flags): Roll {
  const { seed, count, method } = flags;
  const clash =
    (seed !== undefined && '--seed') ||
    (count > 1 && '--count') ||
    (method === '3d6' && '--method') ||
    ruleFlagIn(flags);
  if (clash) throw new Stop(terminal.t.heroes.terminal.clashesWithDice(clash), EXIT.wrongCall);
  return terminal.mustParse('--dice', parseDice(dice.join(' ')));
}

function seededRolls(terminal: Terminal, flags: Flags): Iterable<Roll> {
  const { method = '4d6', count } = flags;
  const rules = checkedRules(terminal, method, flags);
  return firstOf(rollsOf(seedOf(terminal, flags), method, rules), count);
}

function* firstOf(rolls: Generator<Roll, never>, count: number): Generator<Roll> {
  for (let made = 0; made < count; made++) yield rolls.next().value;
}

function* heroesOf(rolls: Iterable<Roll>, { level, ...lineage }: Flags): Generator<Hero> {
  if (level) yield* charactersOf(rolls, { ...lineage, level });
  else for (const roll of rolls) yield newHero(roll, lineage);
}
