import { defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import type { ExperimentForm } from '#shared/battle/contract';
import { figureOf, figuresIn, parseFigure, type FigureId } from '#shared/battle/figures';
import { USUAL_BATTLES } from '#shared/battle/odds';
import { MATCHUPS } from '#shared/battle/races';
import { at } from '#shared/lists';
import { useView } from '../../common/bridge';
import { send } from '../../common/send';
import { t } from '../../common/texts';

export const EXPERIMENTS = ['odds', 'sweep'] as const;
export type ExperimentKind = (typeof EXPERIMENTS)[number];

/** A sweep plays a dozen values or more, so each gets fewer battles. */
const USUAL_SWEEP_BATTLES = 10_000;

/** The lab's forms, as typed, and the results that have come back. */
export const useLab = defineStore('battle.lab', () => {
  const view = useView('battle.lab');
  const results = computed(() => view.value);
  const kind = ref<ExperimentKind>('odds');
  const seed = ref<string>();
  const battles = reactive({ odds: String(USUAL_BATTLES), sweep: String(USUAL_SWEEP_BATTLES) });
  const edits = ref<ExperimentForm['edits']>({});
  const sweep = reactive({
    matchup: 0,
    figure: 'elves.warrior.sword' as FigureId,
    from: '',
    to: '',
  });
  const figures = computed(() => figuresIn(at(MATCHUPS, sweep.matchup)));

  /** A figure as its field shows it: with the language's decimal mark, and no grouping. */
  function asTyped(value: number): string {
    return String(value).replace('.', t.value.format.number(0.5).charAt(1));
  }

  function isEdited(id: FigureId): boolean {
    const typed = parseFigure(id, edits.value[id] ?? String(figureOf(id).standard));
    return !typed.ok || typed.value !== figureOf(id).standard;
  }

  function setFigure(id: FigureId, value: number): void {
    edits.value[id] = asTyped(value);
  }

  function run(): Promise<unknown> {
    const form = { seed: seed.value, battles: battles[kind.value], edits: edits.value };
    return kind.value === 'odds'
      ? send('battle.runOdds', form)
      : send('battle.runSweep', { ...form, ...sweep, matchup: at(MATCHUPS, sweep.matchup) });
  }

  // After a reload, the form shows the rules that the results on screen were played by.
  for (const [id, value] of Object.entries(view.value.odds?.edits ?? {})) {
    setFigure(id as FigureId, value);
  }

  watch(figures, (offered) => {
    if (!offered.some(({ id }) => id === sweep.figure)) sweep.figure = at(offered, 0).id;
  });
  watch(
    () => figureOf(sweep.figure),
    ({ standard }) => {
      sweep.from = asTyped(Math.floor(standard / 2));
      sweep.to = asTyped(Math.ceil(standard * 2));
    },
    { immediate: true },
  );

  return { results, kind, seed, battles, edits, sweep, figures, asTyped, isEdited, setFigure, run };
});
