import { Option, type Command } from 'commander';
import { charactersOf, newHero, parseDice, rollsOf } from '#engines/heroes/index';
import { MAX_LEVEL } from '#shared/heroes/character/limits';
import { CLASS_IDS, type ClassId } from '#shared/heroes/classes';
import { SEEDED_METHODS, type Hero, type Roll, type SeededMethod } from '#shared/heroes/hero';
import { MAX_HEROES_A_COMMAND } from '#shared/heroes/limits';
import { RACE_IDS, type RaceId } from '#shared/heroes/races';
import { freshSeed } from '#shared/seed';
import { choiceOption, countOption, seedOption } from '../options';
import { EXIT, Stop, type Terminal } from '../terminal';
import { namedOption } from './namedOption';
import { addHeroesOutput, outputHeroes, type OutputFlags } from './output';

interface Flags extends OutputFlags {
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
    );
  addHeroesOutput(command, terminal).action((flags: Flags) => printHeroes(terminal, flags));
}

async function printHeroes(terminal: Terminal, flags: Flags): Promise<void> {
  const rolls = flags.dice
    ? [typedRoll(terminal, flags.dice, flags)]
    : seededRolls(terminal, flags);
  await outputHeroes(terminal, heroesOf(rolls, flags), flags);
}

function typedRoll(terminal: Terminal, dice: string[], { seed, count, method }: Flags): Roll {
  const clash =
    (seed !== undefined && '--seed') ||
    (count > 1 && '--count') ||
    (method === '3d6' && '--method');
  if (clash) throw new Stop(terminal.t.heroes.terminal.clashesWithDice(clash), EXIT.wrongCall);
  return terminal.mustParse('--dice', parseDice(dice.join(' ')));
}

function* seededRolls(terminal: Terminal, flags: Flags): Generator<Roll> {
  const seed = flags.seed ?? freshSeed();
  if (flags.seed === undefined) terminal.note(terminal.t.common.terminal.freshSeed(seed));
  const rolls = rollsOf(seed, flags.method ?? '4d6');
  for (let made = 0; made < flags.count; made++) yield rolls.next().value;
}

function* heroesOf(rolls: Iterable<Roll>, { level, ...lineage }: Flags): Generator<Hero> {
  if (level) yield* charactersOf(rolls, { ...lineage, level });
  else for (const roll of rolls) yield newHero(roll, lineage);
}
