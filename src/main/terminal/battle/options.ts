// The flags that set a battle up.
import { Option } from 'commander';
import { checkEdits, parseFigure } from '#shared/battle/edits';
import { FIGURE_IDS, type Edits, type FigureId } from '#shared/battle/figures';
import { RACES_OF, type Side } from '#shared/battle/races';
import { ok, refuse, type Result } from '#shared/result';
import { choiceOption } from '../options';
import { nearest } from '../spelling';
import type { Terminal } from '../terminal';

export function raceOption(terminal: Terminal, side: Side): Option {
  const description = terminal.t.battle.terminal[side];
  const flags = `--${side} <RACE>`;
  return choiceOption(terminal, { flags, description, choices: RACES_OF[side] });
}

export function readFigureId(text: string): Result<FigureId> {
  const id = FIGURE_IDS.find((known) => known === text.trim().toLowerCase());
  if (id) return ok(id);
  const meant = nearest(text, FIGURE_IDS);
  return refuse('choice.unknown', { text, choices: meant ? [meant] : FIGURE_IDS });
}

/** `--set`, which may be given many times. Check the squads' sizes with `editsOf` once all are in. */
export function editOption(terminal: Terminal): Option {
  const { language, battle } = terminal.t;
  return new Option('--set <FIGURE=N>', battle.terminal.set).argParser(
    (text, earlier: Edits | undefined) => {
      const [name = '', ...typed] = text.split('=');
      const id = terminal.mustParse('--set', readFigureId(name));
      const value = terminal.mustParse('--set', parseFigure(id, typed.join('='), language));
      return { ...earlier, [id]: value };
    },
  );
}

export function editsOf(terminal: Terminal, { set = {} }: { set?: Edits }): Edits {
  return terminal.mustParse('--set', checkEdits(set));
}
