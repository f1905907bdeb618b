// A commanded battle, line by line: what can be typed, and what is shown.
import type { Match } from '#engines/battle/index';
import type { Narrator } from '#shared/battle/narrator';
import type { Order, UnitView } from '#shared/battle/views';
import { ok, refuse, type Result } from '#shared/result';
import type { Texts } from '#shared/texts/index';
import { table } from '#shared/texts/table';
import type { Position } from '../byProgram';

const lineOf = ({ ability, target }: Order): string => `${ability} ${target}`;

/** Plays `finish`, `yield`, or a choice by its number or its line. After `all`, the order stands. */
export function playLine(match: Match, line: string): Result {
  if (line === 'finish') return match.finish();
  if (line === 'yield') return match.yield();
  if (!match.turn) return refuse('battle.notYourTurn', {});
  const typed = line.replace(/^all /, '');
  const choice = match.turn.choices.find(
    (each, index) => typed === String(index + 1) || typed === lineOf(each),
  );
  if (!choice) return refuse('battle.unknownOrder', { text: line });
  return match.order({ ability: choice.ability, target: choice.target, stands: typed !== line });
}

export function adviceFor(match: Match): Result<{ advice: string[] }> {
  const hint = match.hint();
  return hint.ok ? ok({ advice: [lineOf(hint.value)] }) : hint;
}

export function hintText(narrator: Narrator, match: Match): Result<string> {
  const hint = match.hint();
  if (!hint.ok) return hint;
  const lines = match.turn?.choices.map(lineOf) ?? [];
  return ok(`${lines.indexOf(lineOf(hint.value)) + 1}) ${narrator.reason(hint.value)}`);
}

export function positionOf(match: Match, side: string): Position {
  const { turn, units, toss, log } = match;
  const ending = log.winner === 'draw' ? 'done' : log.winner === side ? 'won' : 'lost';
  return {
    outcome: turn ? null : ending,
    score: match.score,
    moves: turn?.choices.map(lineOf) ?? [],
    state: { side, toss, turn, units },
  };
}

export function unitsText({ battle }: Texts, narrator: Narrator, units: UnitView[]): string {
  const { states } = battle.arena;
  const rows = units
    .filter(({ hp }) => hp > 0)
    .map((unit) => [
      narrator.name(unit.id),
      narrator.hp(unit.hp),
      [
        unit.privileged && states.privileged,
        unit.diseased && states.diseased,
        unit.toMove && battle.command.toMove,
      ]
        .filter(Boolean)
        .join(', '),
    ]);
  return table(rows);
}

/** The numbered choices of the unit that waits. */
export function turnText({ battle }: Texts, narrator: Narrator, match: Match): string {
  const { turn, units, settled } = match;
  if (!turn) return '';
  const choices = turn.choices.map((choice, index) => {
    const hp = narrator.hp(units.find(({ id }) => id === choice.target)?.hp ?? 0);
    const blow =
      choice.action === 'attack' ? `: ${battle.terminal.blow(narrator.hp(choice.damage), hp)}` : '';
    const kills = choice.kills ? `, ${battle.command.kills}` : '';
    const deed = narrator.deed({ ...choice, actor: turn.mover });
    return `${String(index + 1).padStart(3)}) ${deed}${blow}${kills}`;
  });
  const offer = settled
    ? [`${battle.command.settled[settled]} ${battle.terminal.offers[settled]}`]
    : [];
  return ['', `${battle.command.yourMove}:`, ...choices, ...offer].join('\n');
}
