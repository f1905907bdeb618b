import { ru } from '../../texts/grammar';
import { names } from './names.ru';
import { playRu } from './play.ru';
import type { windowEn } from './window.en';

const { coins, days, lot } = playRu;
const land = (units: number) => ru.count(units, 'сотка', 'сотки', 'соток');

export const windowRu: typeof windowEn = {
  status: {
    land,
    free: (units) => `свободно ${ru.number(units)}`,
    upkeep: (amount) => `расходы ${coins(amount)}`,
    toNextLevel: (sales) => `продать ещё на ${coins(sales)}`,
    shortHint: 'На корм и полив сегодня не хватает: вечером продадутся запасы, даже отложенные.',
    topLevel: 'высший уровень',
    levelHint: 'Выручка повышает уровень, а он открывает животных, культуры и участки.',
    worthHint:
      'Деньги, запасы, возврат за животных, а также земля и постройки по цене покупки. Эталон в «Сезонах» — капитал агронома в тот же день.',
  },
  scale: (units) => `1 клетка = ${land(units)}`,
  steps: {
    buy: 'Займите землю: купите в лавке разных животных и посадите культуры.',
    next: 'Купите ещё, если хотите, и нажмите «Следующий день», чтобы собрать урожай.',
    sell: 'Теперь продайте продукты и вложите выручку в ферму.',
  },
  chooseAnother: 'Выбрать правила…',
  startAgain: 'Завести новую ферму',
  playOn: 'Играть дальше',
  yearButton: 'Итоги года',
  thinking: 'Агроном думает…',
  reportLabel: 'Итоги дня',
  noReport: 'Когда день закончится, здесь появятся урожай и расходы.',
  nextGoals: 'Ближайшие цели',
  tabsLabel: 'Хозяйство',
  tabs: { shop: 'Лавка', barn: 'Амбар', workshops: 'Мастерские', goals: 'Цели', advice: 'Совет' },
  bar: {
    skip: 'Ждать',
    skipHint: 'Пропускает несколько дней и останавливается, когда вы нужны.',
    upTo: (count) => `До ${ru.count(count, 'дня', 'дней', 'дней')}`,
    surplusHint: 'Оставит то, что нужно заказам и мастерским. Продать всё можно в амбаре.',
  },
  orders: {
    none: 'Заказов пока нет. Покупатели заходят раз в несколько дней и платят щедро.',
    handOver: 'Сдать',
    deliver: ({ good, quantity, reward }) =>
      `Сдать заказ: ${lot(good, quantity)}, +${coins(reward)}`,
    hint: (reward, market) => `Выполнить заказ за ${coins(reward)}. Рынок дал бы ${coins(market)}.`,
  },
  shop: {
    quantity: 'Количество',
    otherQuantity: 'Другое количество',
    max: 'Макс.',
    pick: 'Выгоднее всего',
    later: 'Откроется позже',
    limitHint: 'Лимит растёт с уровнем.',
    atSales: (sales) => `при выручке ${coins(sales)}`,
    facts: (row) =>
      `В день: ${lot(row.product, row.quantity)}, обычно по ${coins(row.price)}. Расходы — ${coins(row.upkeep)}.`,
    peak: {
      spring: 'Дороже всего весной, дешевле всего осенью',
      summer: 'Дороже всего летом, дешевле всего зимой',
      autumn: 'Дороже всего осенью, дешевле всего весной',
      winter: 'Дороже всего зимой, дешевле всего летом',
    },
    refund: (amount) => (amount > 0 ? `Вернётся ${coins(amount)}.` : 'Деньги не вернутся.'),
    perDay: (profit) => `${ru.signed(profit, 1)} в день`,
    perLand: (profit) => `${ru.fixed(profit, 1)} с сотки`,
    payback: (count) => (count ? `окупится за ${days(count)}` : 'не окупится'),
    best: 'Сейчас это лучшая прибыль с сотки.',
    prospectsHint:
      'Столько добавит покупка в этом сезоне. Чем больше одного продукта, тем дешевле каждая штука.',
  },
  barn: {
    holds: (total, capacity) => `Занято ${ru.number(total)} из ${ru.number(capacity)}`,
    enlargeTo: (capacity) => `До ${ru.count(capacity, 'места', 'мест', 'мест')}`,
    standing: 'Автопродажа излишков по вечерам',
    off: 'Нет',
    standingHint: 'Продаёт, пока цена не опустится ниже этой доли от обычной.',
    anyPrice: 'Всегда',
    sellAllHint: 'Продаст и то, что отложено для заказов и мастерских.',
    empty: 'Амбар пуст. Животные и культуры пополняют его каждый день.',
    each: (price) => `по ${ru.fixed(price, 2)}`,
    shareHint: 'От обычной цены.',
    kept: (count) => `отложено ${ru.number(count)}`,
    asking: (id) => `${names[id]}: продавать по вечерам не дешевле этой цены`,
  },
  workshops: {
    intro:
      'По вечерам мастерские берут из амбара то, что не нужно заказам. Каждое расширение — ещё одна партия.',
    build: 'Построить',
    oneMore: 'Расширение:',
    largest: 'Расширять больше некуда.',
    extend: 'Расширить',
    lacking: (goods) =>
      `Нужно больше сырья: ${ru.list(goods.map((id) => names[id].toLowerCase()))}.`,
  },
  advice: {
    intro: 'Что сегодня сделал бы агроном, по порядку.',
    sales: (goods, takings) =>
      `Продать ${ru.count(goods, 'продукт', 'продукта', 'продуктов')} за ${coins(takings)}`,
    details: 'Показать по отдельности',
    doIt: 'Сделать',
    doAll: 'Сделать всё',
    nothing: 'На сегодня дел больше нет.',
  },
  newFarm: {
    title: 'Новая ферма',
    rules: 'Правила',
    start: 'Начальная ферма',
    recommended: 'Рекомендуем',
    begin: 'Начать',
    means: (money, units) => `${ru.count(money, 'монета', 'монеты', 'монет')} · ${land(units)}`,
    about: {
      seasons:
        'Живой рынок, четыре сезона, мастерские и заказы. Ваш первый год сравнят с годом агронома.',
      classic:
        'Твёрдые цены и бездонный амбар. Покупайте, сажайте, продавайте и растите без спешки.',
      valley: 'Справедливые цены на всё. Хороша для первой игры.',
      highland: 'Больше земли, меньше денег. Всё, что дают животные, здесь дорого, а урожай дёшев.',
      town: 'Мало земли, больше денег. Город щедро платит за товары мастерских.',
    },
  },
  books: {
    title: 'Отчёты',
    tabs: { worth: 'Капитал', income: 'Доход и расходы', prices: 'Цены', ledger: 'Журнал' },
    empty: 'График появится, когда закончится первый день.',
    pricesNote: 'Цены без учёта ваших продаж. Сезонные известны заранее, а колебания — нет.',
    seasonal: 'Сезонная цена',
    more: 'Показать более ранние записи',
    export: 'Выгрузить журнал…',
  },
};
