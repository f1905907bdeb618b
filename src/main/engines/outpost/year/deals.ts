// The moves of a day. Each says whether it can be made and at what cost, before it is.
import { at } from '#shared/lists';
import { FIRST_OF_WINTER } from '#shared/outpost/year/calendar';
import {
  ANIMALS,
  BUILDINGS,
  FIELD_COSTS,
  FOOD_SACK,
  GEAR_COSTS,
  TRAP_COSTS,
  type TrapId,
} from '#shared/outpost/year/goods';
import {
  laneOfField,
  WORDS,
  type MoveKind,
  type MoveOf,
  type Word,
} from '#shared/outpost/year/moves';
import { MAX_HEROES, SALVES_TO_HEAL } from '#shared/outpost/year/rules';
import { refuse, type Refused } from '#shared/result';
import { changeMember, fightersOf, upgradesDue, volunteersOf, withClass } from './company';
import { changePlot, isOpen, plant, ripensInTime, seedCost, sowingDay } from './fields';
import { rulesOf, tell, type Member, type Outpost } from './state';

export interface Deal {
  cost: number;
  /** Changes the outpost that the deal was asked of. The cost is taken by the caller. */
  make(): void;
}

type DealKind = Exclude<MoveKind, 'next' | 'wait'>;
export type DayMove = { [Kind in DealKind]: MoveOf<Kind> }[DealKind];
type Dealer<M> = (outpost: Outpost, move: M) => Deal | Refused;

const ALREADY_SO = refuse('outpost.alreadySo', {});
const NOT_OFFERED = refuse('outpost.notOffered', {});

function deal(cost: number, make: () => void): Deal {
  return { cost, make };
}

function tooLate({ rules }: Outpost): Refused {
  return refuse('outpost.wouldNotRipen', { lastDay: rules.lastGrowingDay });
}

function forHero<M extends { hero: Word<'hero'> }>(
  dealer: (outpost: Outpost, member: Member, move: M) => Deal | Refused,
): Dealer<M> {
  return (outpost, move) => {
    const member = withClass(outpost.heroes, move.hero);
    return member ? dealer(outpost, member, move) : refuse('outpost.notInCompany', {});
  };
}

const DEALERS: { [Kind in DealKind]: Dealer<MoveOf<Kind>> } = {
  sow(outpost, move) {
    const field = WORDS.field.indexOf(move.field);
    const plot = at(outpost.plots, field);
    const crop = move.crop === 'fallow' ? undefined : move.crop;
    if (!plot.isCleared) return refuse('outpost.notCleared', {});
    if (crop && !ripensInTime(outpost, crop, sowingDay(outpost, plot))) {
      return tooLate(outpost);
    }
    if (plot.next === crop && (!isOpen(plot) || plot.crop === crop)) return ALREADY_SO;
    if (!isOpen(plot)) return deal(0, () => changePlot(outpost, field, { next: crop }));
    const refund = plot.paid ?? 0;
    if (crop) return deal(seedCost(outpost, crop) - refund, () => plant(outpost, field, crop));
    return deal(0 - refund, () =>
      changePlot(outpost, field, { crop, next: crop, paid: undefined }),
    );
  },

  clear(outpost, move) {
    const lane = WORDS.lane.indexOf(move.lane);
    const field = outpost.plots.findIndex((plot, i) => !plot.isCleared && laneOfField(i) === lane);
    if (field < 0) return refuse('outpost.laneCleared', {});
    if (!ripensInTime(outpost, 'turnip', outpost.day)) return tooLate(outpost);
    const wild = outpost.plots.filter(({ isCleared }) => !isCleared).length;
    return deal(at(FIELD_COSTS, FIELD_COSTS.length - wild), () => {
      changePlot(outpost, field, { isCleared: true });
      tell(outpost, { kind: 'cleared', field });
    });
  },

  buy(outpost, { animal }) {
    const max = outpost.rules.pen;
    if (outpost.animals.length >= max) return refuse('outpost.penFull', { max });
    return deal(ANIMALS[animal].cost, () => {
      outpost.animals = [...outpost.animals, animal];
      tell(outpost, { kind: 'bought', animal });
    });
  },

  build(outpost, { building }) {
    if (outpost.buildings.includes(building)) return ALREADY_SO;
    return deal(BUILDINGS[building].cost, () => {
      outpost.buildings = [...outpost.buildings, building];
      changeRules(outpost);
      tell(outpost, { kind: 'built', building });
    });
  },

  provision: (outpost) =>
    deal(outpost.day >= FIRST_OF_WINTER ? FOOD_SACK.winterCost : FOOD_SACK.cost, () => {
      outpost.food += FOOD_SACK.amount;
      tell(outpost, { kind: 'provisioned', amount: FOOD_SACK.amount });
    }),

  hire(outpost, { hero }) {
    const guest = withClass(outpost.tavern, hero);
    if (!guest) return refuse('outpost.notInTavern', {});
    if (outpost.heroes.length >= MAX_HEROES) {
      return refuse('outpost.companyFull', { max: MAX_HEROES });
    }
    return deal(guest.price, () => {
      const deeds = { ...guest.deeds, joinedOn: outpost.day };
      outpost.tavern = outpost.tavern.filter((other) => other !== guest);
      outpost.heroes = [...outpost.heroes, { ...guest, deeds }];
      tell(outpost, { kind: 'joined', hero: guest.person });
    });
  },

  dismiss: forHero((outpost, member) =>
    deal(0, () => {
      outpost.heroes = outpost.heroes.filter((other) => other !== member);
      tell(outpost, { kind: 'left', hero: member.person });
    }),
  ),

  equip: forHero((outpost, member, { gear }: MoveOf<'equip'>) => {
    if (member.gear.includes(gear)) return ALREADY_SO;
    const cost = GEAR_COSTS[member.gear.length];
    if (!cost) return refuse('outpost.handsFull', { max: GEAR_COSTS.length });
    return deal(cost, () => {
      changeMember(outpost, member, { gear: [...member.gear, gear] });
      tell(outpost, { kind: 'equipped', hero: member.person, gear });
    });
  }),

  heal: forHero((outpost, member) => {
    const { salves } = outpost;
    if (!member.healsOn) return refuse('outpost.notWounded', {});
    if (salves < SALVES_TO_HEAL) {
      return refuse('outpost.fewSalves', { needed: SALVES_TO_HEAL, salves });
    }
    return deal(0, () => {
      outpost.salves -= SALVES_TO_HEAL;
      changeMember(outpost, member, { healsOn: undefined });
      tell(outpost, { kind: 'healed', hero: member.person });
    });
  }),

  rest: forHero((outpost, member) =>
    member.isResting
      ? ALREADY_SO
      : deal(0, () => changeMember(outpost, member, { isResting: true })),
  ),

  send: forHero((outpost, member) => {
    if (fightersOf(outpost).includes(member)) return ALREADY_SO;
    return deal(0, () => {
      const others = outpost.heroes.filter((other) => other !== member);
      outpost.heroes = [{ ...member, isResting: false }, ...others];
    });
  }),

  militia(outpost, { volunteer, role }) {
    const index = WORDS.volunteer.indexOf(volunteer);
    const now = volunteersOf(outpost)[index];
    if (!now) return refuse('outpost.noVolunteer', {});
    if (now === role) return ALREADY_SO;
    return deal(0, () => (outpost.militia = outpost.militia.with(index, role)));
  },

  trap(outpost, move) {
    const { traps, rules } = outpost;
    const lane = WORDS.lane.indexOf(move.lane);
    if (traps[lane] === move.trap) return ALREADY_SO;
    if (outpost.report?.lanes[lane]?.length === 0) return refuse('outpost.quietLane', {});
    if (!traps[lane] && traps.filter(Boolean).length >= rules.traps) {
      return refuse('outpost.noTrapsLeft', { max: rules.traps });
    }
    return deal(trapCost(outpost, move.trap), () => {
      outpost.traps = traps.with(lane, move.trap);
      tell(outpost, { kind: 'trapSet', lane, trap: move.trap });
    });
  },

  take(outpost, { relic }) {
    if (!outpost.spoils.includes(relic)) return NOT_OFFERED;
    return deal(0, () => {
      outpost.relics = [...outpost.relics, relic];
      outpost.spoils = [];
      changeRules(outpost);
      tell(outpost, { kind: 'relic', relic });
    });
  },

  learn: forHero((outpost, member, { upgrade }: MoveOf<'learn'>) => {
    if (!upgradesDue(outpost, member).includes(upgrade)) return NOT_OFFERED;
    return deal(0, () => {
      const upgrades = [...member.upgrades, upgrade];
      changeMember(outpost, member, { upgrades });
      tell(outpost, { kind: 'learned', hero: member.person, upgrade, level: upgrades.length + 1 });
    });
  }),
};

export function trapCost({ rules }: Outpost, trap: TrapId): number {
  return rules.freeTraps ? 0 : TRAP_COSTS[trap];
}

/** Quicker healing reaches those who are wounded already. */
function changeRules(outpost: Outpost): void {
  const before = outpost.rules.woundDays;
  outpost.rules = rulesOf(outpost);
  const sooner = before - outpost.rules.woundDays;
  outpost.heroes = outpost.heroes.map((member) =>
    member.healsOn
      ? { ...member, healsOn: Math.max(outpost.day + 1, member.healsOn - sooner) }
      : member,
  );
}

export function dealOf(outpost: Outpost, move: DayMove): Deal | Refused {
  return (DEALERS[move.kind] as Dealer<DayMove>)(outpost, move);
}
