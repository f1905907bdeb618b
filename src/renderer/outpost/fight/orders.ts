// Picking an order: whose, of what kind, and at what. Every choice is one of the view's options.
import { computed, reactive, shallowRef, watch, type Ref } from 'vue';
import { isOurs, type Place } from '#shared/outpost/raid/board';
import type { Order, UnitId } from '#shared/outpost/raid/setup';
import type { Hint, OrderOption, RaidView, UnitView } from '#shared/outpost/raid/views';
import { send } from '../../common/send';

export type OrderKind = Order['kind'];

export interface Orders {
  readonly selected: UnitView | undefined;
  readonly kind: OrderKind;
  /** The target of an order that needs a second place. */
  readonly first: Place | undefined;
  readonly hint: Hint | undefined;
  /** Those who can still be given an order. */
  readonly waiting: UnitView[];
  /** For each place that can be picked now, the orders that picking it leads to. */
  readonly choices: Map<Place, OrderOption[]>;
  readonly preview: OrderOption | undefined;
  pointedAt: Place | undefined;
  optionsOf: (kind: OrderKind) => OrderOption[];
  optionAt: (place: Place | undefined) => OrderOption | undefined;
  select: (unit: UnitId | undefined) => void;
  choose: (kind: OrderKind) => void;
  pick: (place: Place) => Promise<unknown> | void;
  cancel: () => void;
  askHint: () => Promise<void>;
}

export function useOrders(raid: Readonly<Ref<RaidView>>): Orders {
  const aim = shallowRef<{ unit?: UnitId; kind: OrderKind; first?: Place; hint?: Hint }>({
    kind: 'attack',
  });
  const pointedAt = shallowRef<Place>();

  const isPlacing = computed(() => raid.value.round === 0);
  const waiting = computed(() => waitingIn(raid.value));
  const selected = computed(() => waiting.value.find(({ id }) => id === aim.value.unit));
  const unitAt = (place: Place): UnitView | undefined =>
    raid.value.units.find((unit) => unit.place === place);
  const optionsOf = (kind: OrderKind): OrderOption[] =>
    raid.value.options.filter(({ order }) => order.unit === aim.value.unit && order.kind === kind);

  const choices = computed(() => {
    const { kind, first } = aim.value;
    // A step to an empty place needs no button. A swap does: a click on a comrade selects them.
    const steps =
      kind === 'attack' ? optionsOf('move').filter(({ order }) => !unitAt(order.target)) : [];
    const options = [...optionsOf(kind), ...steps].filter(
      ({ order }) => first === undefined || order.target === first,
    );
    return Map.groupBy(options, ({ order }) =>
      first === undefined ? order.target : (order.to ?? first),
    );
  });

  function optionAt(place: Place | undefined): OrderOption | undefined {
    const [option] = (place !== undefined && choices.value.get(place)) || [];
    return option?.order.to === undefined || aim.value.first !== undefined ? option : undefined;
  }

  const preview = computed(() => {
    const advised = aim.value.hint?.steps[0];
    const hinted = advised && 'unit' in advised ? (advised.to ?? advised.target) : undefined;
    // An order at oneself is shown as soon as it is chosen.
    return (
      optionAt(pointedAt.value) ??
      optionAt(hinted ?? (choices.value.size === 1 ? selected.value?.place : undefined))
    );
  });

  function select(unit: UnitId | undefined): void {
    aim.value = { unit, kind: isPlacing.value ? 'move' : 'attack' };
  }

  function pick(place: Place): Promise<unknown> | void {
    const option = optionAt(place);
    if (option) return send('outpost.order', option.order);
    const { unit, kind } = aim.value;
    const comrade = waiting.value.find((one) => one.place === place);
    if (choices.value.has(place)) aim.value = { unit, kind, first: place };
    else if (comrade && comrade.id !== unit) select(comrade.id);
    else cancel();
  }

  function cancel(): void {
    const { unit, kind, first } = aim.value;
    if (first !== undefined) aim.value = { unit, kind };
    else select(isPlacing.value ? undefined : unit);
  }

  async function askHint(): Promise<void> {
    const asked = raid.value;
    const answer = await send('outpost.hint');
    if (!answer.ok || asked !== raid.value) return;
    const [step] = answer.value.steps;
    const order = step && 'unit' in step ? step : undefined;
    const first = order?.to === undefined ? undefined : order.target;
    aim.value = { unit: order?.unit, kind: order?.kind ?? 'attack', first, hint: answer.value };
    pointedAt.value = undefined;
  }

  watch(
    raid,
    (now, was) => {
      // After an undo, the order that was taken back is the one to give again.
      const freed =
        was?.round === now.round &&
        waiting.value.find(({ id }) => !waitingIn(was).some((unit) => unit.id === id));
      select(isPlacing.value ? undefined : (freed || waiting.value[0])?.id);
      pointedAt.value = undefined;
    },
    { immediate: true },
  );

  return reactive({
    ...{
      selected,
      waiting,
      choices,
      preview,
      pointedAt,
      optionsOf,
      optionAt,
      select,
      pick,
      cancel,
      askHint,
    },
    kind: computed(() => aim.value.kind),
    first: computed(() => aim.value.first),
    hint: computed(() => aim.value.hint),
    choose: (kind: OrderKind) => void (aim.value = { unit: aim.value.unit, kind }),
  });
}

function waitingIn({ units, options }: RaidView): UnitView[] {
  return units
    .filter(({ id, place }) => isOurs(place) && options.some(({ order }) => order.unit === id))
    .sort((a, b) => a.id - b.id);
}
