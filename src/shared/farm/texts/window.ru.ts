import { ru } from '../../texts/grammar';
import { landRu } from './land.ru';
import { names } from './names.ru';
import { playRu } from './play.ru';
import type { windowEn } from './window.en';

const { coins, days, lot } = playRu;
const land = (units: number) => ru.count(units, 'сотка', 'сотки', 'соток');

const UNTIL = {
  spring: 'до весны',
  summer: 'до лета',
  autumn: 'до осени',
  winter: 'до зимы',
  yearEnd: 'до итогов',
};

export const windowRu: typeof windowEn = {
  ...landRu,
  status: {
    land,
    free: (units) => `свободно ${ru.number(units)}`,
    upkeep: (amount) => `расходы ${coins(amount)}`,
    toNextLevel: (sales) => `продать на ${coins(sales)}`,
    shortHint: 'На корм и полив сегодня не хватает: вечером продадутся запасы, даже отложенные.',
    until: (next, count) => `${UNTIL[next]} ${days(count)}`,
    today: 'сегодня',
    when: (ahead) => ['Сегодня', 'Завтра', 'Послезавтра'][ahead] ?? `Через ${days(ahead)}`,
    plotsHint: 'Сколько у вас участков и сколько позволяет уровень.',
    topLevel: 'высший уровень',
    levelHint: 'Выручка повышает уровень, а он открывает животных, культуры и участки.',
    worthHint:
      'Деньги, запасы, возврат за животных, а также земля и постройки по цене покупки. Эталон — капитал агронома в тот же день.',
  },
  chooseAnother: 'Выбрать правила…',
  startAgain: 'Завести новую ферму',
  playOn: 'Играть дальше',
  yearButton: 'Итоги года',
  thinking: 'Агроном думает…',
  reportLabel: 'Итоги дня',
  noReport: 'Когда день закончится, здесь появятся урожай и расходы.',
  nextGoals: 'Ближайшие цели',
  reward: 'Награда',
  tabsLabel: 'Хозяйство',
  tabs: { today: 'Дела', barn: 'Амбар', market: 'Рынок', goals: 'Цели', advice: 'Совет' },
  bar: {
    skip: 'Ждать',
    skipHint: 'Пропускает несколько дней и останавливается, когда вы нужны.',
    upTo: (count) => `До ${ru.count(count, 'дня', 'дней', 'дней')}`,
    surplusHint: 'Оставит то, что нужно заказам и мастерским. Продать всё можно на рынке.',
    barnFull: 'Амбар полон: лишнее будет продано.',
    lapses: 'Заказ собран, а срок истекает сегодня.',
    unanswered: (title) => `${title}: вы ещё не ответили.`,
    withered: (beds) => `${ru.count(beds, 'грядка завяла', 'грядки завяли', 'грядок завяло')}.`,
  },
  orders: {
    none: 'Заказов пока нет. Покупатели заходят раз в несколько дней и платят щедро.',
    number: (number) => `№\u00a0${number}`,
    crowded: (needed, capacity) =>
      `На все заказы нужно мест: ${ru.number(needed)}, а амбар вмещает ${ru.number(capacity)}.`,
    onCourse: 'успеваете',
    short: (count) => `не хватит ${ru.number(count)}`,
    make: (id) => `Найти в лавке: ${names[id]}`,
    handOver: 'Сдать',
    deliver: ({ good, quantity, reward }) =>
      `Сдать заказ: ${lot(good, quantity)}, +${coins(reward)}`,
    hint: (reward, market) => `Выполнить заказ за ${coins(reward)}. Рынок дал бы ${coins(market)}.`,
  },
  shop: {
    quantity: 'Количество',
    otherQuantity: 'Другое количество',
    max: 'Макс.',
    remove: (count) => `Убрать ${ru.number(count)}`,
    peak: {
      spring: 'Дороже всего весной, дешевле всего осенью',
      summer: 'Дороже всего летом, дешевле всего зимой',
      autumn: 'Дороже всего осенью, дешевле всего весной',
      winter: 'Дороже всего зимой, дешевле всего летом',
    },
    refund: (amount) => (amount > 0 ? `Вернётся ${coins(amount)}.` : 'Деньги не вернутся.'),
    payback: (count) => (count ? `окупится за ${days(count)}` : 'не окупится'),
    prospectsHint:
      'Столько покупка добавит в день, в среднем за ближайшие три недели. Чем больше одного продукта, тем дешевле каждая штука.',
  },
  barn: {
    holds: (total, capacity) => `Занято ${ru.number(total)} из ${ru.number(capacity)}`,
    enlargeTo: (capacity) => `Расширить до ${ru.number(capacity)}`,
    standing: 'Автопродажа излишков по вечерам',
    off: 'Нет',
    atShare: (percent) =>
      percent === 0 ? 'По любой цене' : `Не дешевле ${percent}\u00a0% обычной цены`,
    hold: 'Беречь',
    holdHint: 'Остаётся в амбаре до лучшего сезона, пока вы не передумаете.',
    sellAllHint: 'Продаст и то, что отложено для заказов и мастерских.',
    empty: 'Амбар пуст. Животные и культуры пополняют его каждый день.',
    each: (price) => `по ${ru.fixed(price, 2)}`,
    shareHint: 'От обычной цены.',
    kept: (count) => `отложено ${ru.number(count)}`,
    asking: (id) => `${names[id]}: продавать по вечерам не дешевле этой цены`,
  },
  market: {
    now: 'Сейчас',
    chart: 'Показать график',
    fixed: 'В «Классике» цены не меняются.',
  },
  workshops: {
    intro:
      'По вечерам мастерские берут из амбара то, что не нужно заказам. Каждое расширение — ещё одна партия.',
    build: 'Построить',
    pause: 'Пауза',
    resume: 'Запустить',
    largest: 'Расширять больше некуда.',
    extend: 'Расширить',
    lacking: (goods) =>
      `Нужно больше сырья: ${ru.list(goods.map((id) => names[id].toLowerCase()))}.`,
  },
  advice: {
    intro: 'Что сегодня сделал бы агроном. Выполняйте по порядку.',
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
      homestead:
        'Обустройте землю участок за участком. Соседство, погода, гости и умения; год — за полчаса.',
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
