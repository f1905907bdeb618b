import { yearDays } from '#shared/farm/calendar';
import { STARTS, type Setup } from '#shared/farm/catalog';
import type { MilestoneId } from '#shared/farm/milestones';
import { INCOME_KINDS } from '#shared/farm/play';
import type { EntryKind, News, Order, Takings } from '#shared/farm/play';
import { sum } from '#shared/lists';
import { ok, refuse, type Result } from '#shared/result';
import type { Animal } from './animal';
import { Barn, type Lot } from './barn';
import { checkHas, checkImprovement, checkProducer } from './checks';
import { CONTENT, levelFor, type Content } from './content';
import type { Crop } from './crop';
import { Holdings } from './holdings';
import { countsOf, freePlots, groundOf, ownedPlots, stateOf, termsOf } from './homestead/ground';
import type { Deal, Ground, HomesteadState } from './homestead/ground';
import { overnight } from './homestead/night';
import { atPremium } from './homestead/orders';
import { placeAtBest, vacateWorst } from './homestead/placing';
import type { LandImprovement } from './landImprovement';
import { withDayClosed, withEntry, type Entry, type LedgerState } from './ledger';
import { Market } from './market';
import { capped, toCents, toCoins, type Cents } from './money';
import { afterDelivery, ordersOn, type OrdersState } from './orders';
import type { Place } from './prices';
import type { Producer, ProducerKind } from './producer';
import { unitsIn } from './selling';
import type { Sight } from './sight';
import type { FarmState, FirstYear, Places, StandingOrders } from './state';
import { Workshops } from './workshops';
import { netWorth } from './worth';

/** The player's farm. A method that is refused has changed nothing. */
export class Farm implements Sight {
  #money: Cents;
  #land: number;
  #animals: Holdings<Animal>;
  #crops: Holdings<Crop>;
  #landImprovements: readonly LandImprovement[];

  readonly #setup: Setup;
  readonly #barn: Barn;
  readonly #workshops: Workshops;
  #ground: Ground | undefined;
  #places: Places | undefined;
  #day: number;
  #sales: Cents;
  #market: Market;
  #standing: StandingOrders;
  #posted: Order[];
  #orders: OrdersState;
  #milestones: readonly MilestoneId[];
  #firstYear: FirstYear | undefined;
  #ledger: LedgerState;
  #news: News;

  constructor(state: FarmState) {
    const { rules, start, seed } = state;
    const { animals, crops, improvements } = CONTENT[rules];
    const bought = improvements.filter((land) => state.improvements.includes(land.getName()));
    this.#money = state.money;
    this.#land = STARTS[start].land + sum(bought.map((land) => land.getLandIncrease()));
    this.#animals = new Holdings(animals, state.animals);
    this.#crops = new Holdings(crops, state.crops);
    this.#landImprovements = improvements.filter((land) => !bought.includes(land));
    this.#setup = { rules, start, seed };
    this.#barn = new Barn(state.stock, state.barn, rules);
    this.#workshops = new Workshops(this.content, state.workshops);
    this.#day = state.day;
    this.#sales = state.sales;
    this.#places = state.places;
    if (state.homestead) this.#setHomestead(state.homestead);
    this.#market = new Market(this.#setup, state.day, state.market, termsOf(this.#ground));
    this.#standing = state.standing;
    this.#posted = ordersOn(this.#setup, state.day);
    this.#orders = state.orders;
    this.#milestones = state.milestones;
    this.#firstYear = state.firstYear;
    this.#ledger = state.ledger;
    this.#news = state.news;
  }

  get place(): Place {
    return this.#setup;
  }

  get content(): Content {
    return CONTENT[this.#setup.rules];
  }

  get day(): number {
    return this.#day;
  }

  get cents(): Cents {
    return this.#money;
  }

  get sales(): Cents {
    return this.#sales;
  }

  get level(): number {
    return levelFor(this.content, this.#sales);
  }

  get freeLand(): number {
    if (this.#ground) return freePlots(this.#ground).length;
    return this.#land - this.#animals.landUsed - this.#crops.landUsed;
  }

  get animals(): Animal[] {
    return this.#animals.list;
  }

  get crops(): Crop[] {
    return this.#crops.list;
  }

  /** Each kind of animal and crop on the farm, with its number. */
  get holdings(): [Producer, number][] {
    return [...this.#animals.entries, ...this.#crops.entries];
  }

  /** Those that are still to be bought. */
  get landImprovements(): readonly LandImprovement[] {
    return this.#landImprovements;
  }

  get boughtImprovements(): LandImprovement[] {
    return this.content.improvements.filter((land) => !this.#landImprovements.includes(land));
  }

  get ground(): Ground | undefined {
    return this.#ground;
  }

  get places(): Places | undefined {
    return this.#places;
  }

  get barn(): Barn {
    return this.#barn;
  }

  get workshops(): Workshops {
    return this.#workshops;
  }

  get market(): Market {
    return this.#market;
  }

  get standing(): StandingOrders {
    return this.#standing;
  }

  /** Those that are open and not yet delivered. */
  get orders(): Order[] {
    const open = this.#posted.filter(({ number }) => !this.#orders.delivered.includes(number));
    return this.#ground ? atPremium(this.#ground, open) : open;
  }

  get ordersDelivered(): number {
    return this.#orders.total;
  }

  get milestones(): readonly MilestoneId[] {
    return this.#milestones;
  }

  get firstYear(): FirstYear | undefined {
    return this.#firstYear;
  }

  get ledger(): LedgerState {
    return this.#ledger;
  }

  get news(): News {
    return this.#news;
  }

  getMoney(): number {
    return toCoins(this.#money);
  }

  /** The whole area, used or not. */
  getLand(): number {
    return this.#land;
  }

  addAnimal(animal: Animal, count = 1): Result {
    return this.#add(animal, count);
  }

  addCrop(crop: Crop, count = 1): Result {
    return this.#add(crop, count);
  }

  removeAnimal(animal: Animal, count = 1): Result {
    return this.#remove(animal, count);
  }

  removeCrop(crop: Crop, count = 1): Result {
    return this.#remove(crop, count);
  }

  buyLandImprovement(improvementName: string): Result {
    const land = this.content.improvements.find((one) => one.getName() === improvementName);
    if (!land) return refuse('farm.unknownItem', { text: improvementName, kind: 'improvement' });
    const allowed = checkImprovement(this, land);
    if (!allowed.ok) return allowed;
    this.book({ kind: 'land', item: land.getName(), count: 1, amount: -toCents(land.getCost()) });
    this.#land += land.getLandIncrease();
    this.#landImprovements = this.#landImprovements.filter((other) => other !== land);
    return ok();
  }

  count(producer: Producer): number {
    return this.#listOf(producer.kind).count(producer);
  }

  headcount(kind: ProducerKind): number {
    return this.#listOf(kind).total;
  }

  /** The one place where money moves, so the ledger always sums to the balance. */
  book(entry: Entry): void {
    this.#money = capped(this.#money + entry.amount);
    const isSale = INCOME_KINDS.some((kind) => kind === entry.kind);
    if (isSale) this.#sales = capped(this.#sales + entry.amount);
    this.#ledger = withEntry(this.#ledger, entry);
  }

  /** Sells lots that are known to be in the barn. */
  sell(lots: readonly Lot[], kind: EntryKind): Takings {
    const before = this.#money;
    for (const [item, count] of lots) {
      this.#barn.take(item, count);
      this.book({ kind, item, count, amount: this.#market.sell(item, count) });
    }
    return { units: unitsIn(lots), coins: toCoins(this.#money - before) };
  }

  /** Delivers an open order that the barn is known to hold. */
  deliver(order: Order): void {
    const { good: item, quantity: count } = order;
    this.#barn.take(item, count);
    this.book({ kind: 'order', item, count, amount: toCents(order.reward) });
    this.#orders = afterDelivery(this.#setup, this.#orders, order);
  }

  /** Carries out one of Homestead's moves, unless it was refused. */
  strike(deal: Result<Deal>): Result {
    if (!deal.ok) return deal;
    const { homestead, entries, goods } = deal.value;
    this.#setHomestead(homestead);
    for (const entry of entries) this.book(entry);
    if (goods) this.#barn.add(goods.good, goods.count);
    this.#market = this.#market.onTerms(termsOf(this.#ground));
    return ok();
  }

  setPlaces(places: Places | undefined): void {
    this.#places = places;
  }

  setStanding(standing: StandingOrders): void {
    this.#standing = standing;
  }

  setNews(news: News): void {
    this.#news = news;
  }

  credit(milestone: MilestoneId): void {
    this.#milestones = [...this.#milestones, milestone];
  }

  /** Turns the calendar. The evening's work, which comes first, is `passDay`'s. */
  endDay(): void {
    this.#day++;
    if (this.#ground) this.#setHomestead(overnight(this.#ground));
    this.#market = this.#market.tomorrow(this.level, termsOf(this.#ground));
    this.#posted = ordersOn(this.#setup, this.#day);
    this.#ledger = withDayClosed(this.#ledger, netWorth(this));
    if (this.#setup.rules !== 'classic' && this.#day === yearDays(this.#setup) + 1) {
      const worth = this.#ledger.days.map((day) => day.worth);
      this.#firstYear = { worth, sales: this.#sales, orders: this.#orders.total };
    }
  }

  /** Farms that are alike give states that are deeply equal, which the unsaved mark relies on. */
  toState(): FarmState {
    return {
      ...this.#setup,
      day: this.#day,
      money: this.#money,
      sales: this.#sales,
      animals: this.#animals.toState(),
      crops: this.#crops.toState(),
      stock: Object.fromEntries(this.#barn.lots),
      improvements: this.boughtImprovements.map((land) => land.getName()),
      barn: this.#barn.size,
      workshops: this.#workshops.toState(),
      standing: this.#standing,
      market: this.#market.toState(),
      orders: this.#orders,
      milestones: this.#milestones,
      ...(this.#firstYear && { firstYear: this.#firstYear }),
      ledger: this.#ledger,
      ...(this.#ground && { homestead: stateOf(this.#ground) }),
      ...(this.#places && { places: this.#places }),
      news: this.#news,
    };
  }

  /** In Homestead the land, the animals, the crops and the workshops are what the plots say. */
  #setHomestead(homestead: HomesteadState): void {
    const { animals, crops, items } = this.content;
    const counts = countsOf(homestead);
    this.#ground = groundOf(this.#setup.seed, this.#day, homestead);
    this.#land = ownedPlots(homestead).length;
    this.#animals = new Holdings(animals, counts);
    this.#crops = new Holdings(crops, counts);
    for (const id of items.workshop) this.#workshops.resize(id, counts[id] ?? 0);
  }

  #listOf(kind: ProducerKind): Holdings<Producer> {
    return kind === 'animal' ? this.#animals : this.#crops;
  }

  #add(producer: Producer, count: number): Result {
    if (this.#ground) return this.strike(placeAtBest(this, producer.name, count));
    const allowed = checkProducer(this, producer, count);
    if (!allowed.ok) return allowed;
    this.#listOf(producer.kind).add(producer, count);
    this.book({ kind: 'purchase', item: producer.name, count, amount: -producer.cost * count });
    return ok();
  }

  #remove(producer: Producer, count: number): Result {
    const held = checkHas(producer.name, this.count(producer), count);
    if (!held.ok) return held;
    if (this.#ground) return this.strike(vacateWorst(this, producer.name, count));
    this.#listOf(producer.kind).add(producer, -count);
    this.book({ kind: 'refund', item: producer.name, count, amount: producer.refund * count });
    return ok();
  }
}
