import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { ExperimentForm, SweepForm } from '#shared/battle/contract';
import { parseFigure } from '#shared/battle/edits';
import { figureOf, figuresIn, type FigureId } from '#shared/battle/figures';
import { stillAsks } from '#shared/battle/forms';
import { USUAL_BATTLES, type ExperimentKind } from '#shared/battle/odds';
import { MATCHUPS } from '#shared/battle/races';
import type { Forms } from '#shared/contract';
import { at } from '#shared/lists';
import { useView } from '../../common/bridge';
import { useForm } from '../../common/forms';
import { send } from '../../common/send';
import { t } from '../../common/texts';

/** A sweep plays a dozen values or more, so each gets fewer battles. */
const USUAL_SWEEP_BATTLES = 10_000;

/** A figure as its field shows it: with the language's decimal mark, and no grouping. */
function asTyped(value: number): string {
  return String(value).replace('.', t.value.format.number(0.5).charAt(1));
}

function usualRange(figure: FigureId): Pick<SweepForm, 'figure' | 'from' | 'to'> {
  const { standard } = figureOf(figure);
  return { figure, from: asTyped(Math.floor(standard / 2)), to: asTyped(Math.ceil(standard * 2)) };
}

/** The lab's forms, as typed, and the results that have come back. */
export const useLab = defineStore('battle.lab', () => {
  const view = useView('battle.lab');
  const results = computed(() => view.value);
  const seed = ref<string>();
  const form = useForm<'battle.lab', Forms['battle.lab']>('battle.lab', {
    kind: 'odds',
    battles: { odds: String(USUAL_BATTLES), sweep: String(USUAL_SWEEP_BATTLES) },
    edits: {},
    sweep: { matchup: 0, ...usualRange('elves.warrior.sword') },
  });
  const matchup = computed(() => at(MATCHUPS, form.sweep.matchup));
  const figures = computed(() => figuresIn(matchup.value));

  const typed = computed((): { odds: ExperimentForm; sweep: SweepForm } => {
    const { battles, edits, sweep } = form;
    const common = { seed: seed.value, edits };
    return {
      odds: { ...common, battles: battles.odds },
      sweep: { ...common, ...sweep, battles: battles.sweep, matchup: matchup.value },
    };
  });

  /** Whether the results on show answer something other than what the form now asks. */
  function isStale(kind: ExperimentKind): boolean {
    const asked = results.value[kind]?.asked;
    return asked !== undefined && !stillAsks(typed.value[kind], asked, t.value.language);
  }

  function isEdited(id: FigureId): boolean {
    const { standard } = figureOf(id);
    const value = parseFigure(id, form.edits[id] ?? String(standard), t.value.language);
    return !value.ok || value.value !== standard;
  }

  function setFigure(id: FigureId, value: number): void {
    form.edits[id] = asTyped(value);
  }

  function run(): Promise<unknown> {
    const { odds, sweep } = typed.value;
    return form.kind === 'odds' ? send('battle.runOdds', odds) : send('battle.runSweep', sweep);
  }

  watch(figures, (offered) => {
    if (!offered.some(({ id }) => id === form.sweep.figure)) form.sweep.figure = at(offered, 0).id;
  });
  watch(
    () => form.sweep.figure,
    (figure) => Object.assign(form.sweep, usualRange(figure)),
  );

  return { results, seed, form, matchup, figures, asTyped, isStale, isEdited, setFigure, run };
});
