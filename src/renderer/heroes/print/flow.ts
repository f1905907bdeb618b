// A front, and then text that flows through two columns for as many pages as it needs.
import { h, type VNode } from 'vue';
import type { CharacterTexts } from '#shared/heroes/texts/character/index';
import type { Section } from '#shared/heroes/texts/character/outline';
import { at } from '#shared/lists';
import { fillColumns, heightOf, paragraphsOf, type Measured } from './columns';
import FlowPage, { type Piece } from './FlowPage.vue';
import { heightsIn, tryOut } from './trial';

export interface Flow {
  /** At the foot of every page. */
  title: string;
  front: () => VNode;
  sections: Section[];
  /** Each is printed only if the last page has room for all of it. */
  fillers: Section[];
  /** The type is made as small as it takes to keep to one page. */
  onePage?: boolean;
}

/** In points, the best first. */
const SIZES = [8.6, 8.3, 8, 7.7];
const SMALLER_SIZES = [7.3, 6.9, 6.5, 6];
/** A last page with less on it than this is worth a smaller type. */
const NEARLY_EMPTY = 0.5;

interface Layout {
  size: number;
  /** Two for each page. */
  columns: (Piece & Measured)[][];
  lastPageFilled: number;
}

export function flowPages(t: CharacterTexts, flow: Flow): VNode[] {
  const { size, columns } = bestLayout(t, flow);
  const count = columns.length / 2;
  return Array.from({ length: count }, (_, page) => {
    const pair = columns.slice(page * 2, page * 2 + 2);
    const before = columns.slice(0, page * 2).flat();
    const continues = pair[0]?.[0]?.leads ? undefined : before.findLast(({ leads }) => leads)?.name;
    return pageOf(t, flow, { size, columns: pair, number: page + 1, count, continues });
  });
}

type Page = Omit<InstanceType<typeof FlowPage>['$props'], 't' | 'title'>;

function pageOf(t: CharacterTexts, { title, front }: Flow, page: Page): VNode {
  return h(FlowPage, { t, title, ...page }, page.number === 1 ? front : undefined);
}

function bestLayout(t: CharacterTexts, flow: Flow): Layout {
  let first: Layout | undefined;
  for (const size of flow.onePage ? [...SIZES, ...SMALLER_SIZES] : SIZES) {
    const layout = layOut(t, flow, size);
    first ??= layout;
    const isWorthAPage = !flow.onePage && layout.lastPageFilled >= NEARLY_EMPTY;
    const savesAPage = layout.columns.length < first.columns.length;
    if (layout.columns.length === 2 || isWorthAPage || (savesAPage && !flow.onePage)) return layout;
  }
  return first as Layout;
}

function layOut(t: CharacterTexts, flow: Flow, size: number): Layout {
  const { sections, fillers } = flow;
  const page = (pieces: Piece[], number: number): VNode =>
    pageOf(t, flow, { size, columns: [pieces, []], number, count: 0 });
  const measured = (pieces: Piece[]): (Piece & Measured)[] =>
    tryOut(page(pieces, 2), (drawn) =>
      heightsIn(drawn, '.piece').map((height, index) => ({ ...at(pieces, index), height })),
    );
  const roomOn = (number: number): number[] =>
    tryOut(page([], number), (drawn) => heightsIn(drawn, '.column'));

  const [first, later] = [roomOn(1), at(roomOn(2), 0)];
  const pieces = measured(sections.flatMap(piecesOf));
  const needed = fillColumns(pieces, first, later);
  const count = Math.ceil(needed.length / 2) * 2;
  let filled = needed;
  for (const filler of fillers) {
    const fuller = fillColumns([...filled.flat(), ...measured(piecesOf(filler))], first, later);
    if (fuller.length <= count) filled = fuller;
  }
  return {
    size,
    columns: Array.from({ length: count }, (_, index) => filled[index] ?? []),
    lastPageFilled: heightOf(needed.slice(count - 2).flat()) / (2 * later),
  };
}

/** A piece is never broken, so a player's long text makes several. */
function piecesOf({ title, aside, passages }: Section): Piece[] {
  const pieces = passages.flatMap((passage) => {
    const [text, ...more] = paragraphsOf(passage.text ?? '');
    return [{ ...passage, text }, ...more.map((text) => ({ text }))];
  });
  return pieces.length > 0 ? [{ name: title, aside, leads: true }, ...pieces] : [];
}
