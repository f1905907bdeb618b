import { ru } from '../../texts/grammar';
import { plotName } from '../grid';
import type { ChoiceId } from '../homestead/happenings';
import { NEIGHBOUR_RULES, type NeighbourRuleId } from '../homestead/neighbours';
import type { Knack, PerkId } from '../homestead/perks';
import { TENDER_DAYS, WEATHER } from '../homestead/weather';
import type { Factor } from '../landViews';
import type { homesteadEn } from './homestead.en';
import { days, lot, names } from './names.ru';

const percent = (amount: number) => `${ru.signed(amount)}\u00a0%`;
const strength = (rule: NeighbourRuleId) => percent(NEIGHBOUR_RULES[rule].percent);

const soils = { loam: 'Чернозём', clay: 'Глина', sand: 'Песок', meadow: 'Луг', stony: 'Камни' };
const weathers = {
  sun: 'Солнце',
  cloud: 'Облачно',
  rain: 'Дождь',
  heat: 'Жара',
  frost: 'Мороз',
  snow: 'Снег',
};

const perks: Record<PerkId, string> = {
  herdsman: 'Пастух',
  gardener: 'Лёгкая рука',
  artisan: 'Умелец',
  surveyor: 'Почвовед',
  beekeeper: 'Пасечник',
  composter: 'Компостная куча',
  carter: 'Возчик',
  goodName: 'Доброе имя',
  haymaker: 'Косарь',
  seedSaver: 'Свои семена',
  earlyBird: 'Скороспелка',
  lateSeason: 'Бабье лето',
};

const choices: Record<ChoiceId, string> = {
  stall: 'Арендовать прилавок',
  show: 'Выставить животных',
  watchman: 'Нанять сторожа',
  letItProwl: 'Пусть бродит',
  fertiliser: 'Купить удобрение',
  wares: 'Докупить товар для заказа',
  bonfires: 'Жечь костры',
  endure: 'Переждать',
  weeding: 'Отправить на прополку',
  shifts: 'Отправить в мастерские',
  gift: 'Послать подарок',
  garlands: 'Продать зелень на гирлянды',
  decline: 'Отказаться',
};

const KNACKS: Record<Knack, (amount: number) => string> = {
  animal: (amount) =>
    amount === -100 ? 'Животные остаются без дела' : `Животные дают ${percent(amount)}`,
  crop: (amount) => `Грядки дают ${percent(amount)}`,
  workshop: (amount) => `Мастерские дают ${percent(amount)}`,
  soil: (amount) => `Любимая почва даёт ещё ${percent(amount)}`,
  pollen: (amount) => `Каждый улей даёт цветущим культурам ещё ${percent(amount)}`,
  manure: (amount) => `Каждый загон даёт соседним грядкам ещё ${percent(amount)}`,
  prices: (amount) => `Цены на рынке ${percent(amount)}`,
  depth: (amount) => `Рынок берёт на ${ru.percent(amount / 100)} больше, прежде чем сбавить цену`,
  orders: (amount) => `Плата за заказы ${percent(amount)}`,
  food: (amount) => `Цена корма ${percent(amount)}`,
  seeds: (amount) => `Цена посева ${percent(amount)}`,
  ripening: (amount) => `Новые посевы зреют на ${days(-amount)} быстрее`,
  lingering: (amount) => `Культуры стоят ещё ${days(amount)} после своего сезона`,
};

const boost: (typeof homesteadEn)['boost'] = ({ knack, amount, days: count }) =>
  KNACKS[knack](amount) + (count ? ` на ${days(count)}` : '');

function causeOf(factor: Factor): string {
  switch (factor.cause) {
    case 'soil':
      return soils[factor.soil];
    case 'neighbour':
      return `${names[factor.id]} на ${plotName(factor.plot)}`;
    case 'perk':
      return perks[factor.perk];
    case 'choice':
      return choices[factor.choice];
    case 'weather':
      return weathers[factor.weather];
  }
}

export const homesteadRu: typeof homesteadEn = {
  percent,
  soils,
  weathers,
  perks,
  choices,
  boost,
  factor: (factor) =>
    `${causeOf(factor)}: ${factor.percent === 0 ? 'растёт круглый год' : percent(factor.percent)}`,
  effects: (choice) =>
    [
      choice.boost && boost(choice.boost),
      choice.growth && `Все посевы подрастут на ${days(choice.growth)}`,
      choice.goods && `В амбар: ${lot(choice.goods.good, choice.goods.count)}`,
    ].filter((effect) => typeof effect === 'string'),
  stages: {
    sown: 'посеяно',
    sprout: 'всходы',
    growing: 'растёт',
    ripe: 'созрело',
    withered: 'увяло',
  },
  weatherEffects: {
    sun: `Ульи дают ${percent(WEATHER.sun.hive)}.`,
    cloud: 'Полив вдвое дешевле.',
    rain: `Посевы зреют вдвое быстрее, полив бесплатный. Ульи дают ${percent(WEATHER.rain.hive)}.`,
    heat: `Полив вдвое дороже, а грядки без колодца рядом дают ${percent(WEATHER.heat.crop)}.`,
    frost: `Губит всё, что посеяно за последние ${days(TENDER_DAYS)}, кроме моркови, пшеницы и капусты. Грядки дают ${percent(WEATHER.frost.crop)}, ульи ${percent(WEATHER.frost.hive)}.`,
    snow: `Загоны без силосной башни рядом дают ${percent(WEATHER.snow.pen)}, грядки ${percent(WEATHER.snow.crop)}.`,
  },
  neighbours: {
    pollen: `Улей даёт соседним цветущим культурам ${strength('pollen')}.`,
    nectar: `Цветущая культура даёт соседним ульям ${strength('nectar')}.`,
    manure: `Загон даёт соседним грядкам ${strength('manure')}.`,
    shade: `Яблоня затеняет соседние грядки: ${strength('shade')}.`,
    water: `Колодец даёт соседним грядкам ${strength('water')} и бесплатный полив, даже в жару.`,
    fodder: `Силосная башня даёт соседним загонам ${strength('fodder')} и корм за полцены, даже в снегопад.`,
    glass: 'Рядом с теплицей любая культура растёт круглый год и не боится ни мороза, ни снега.',
    supply: `Мастерская получает ${strength('supply')} от каждого поставщика по соседству.`,
  },
  happenings: {
    fair: { title: 'Ярмарка', story: 'В село приехала ярмарка.' },
    fox: { title: 'Лиса', story: 'Вокруг загонов кружит лиса, и животным не до еды.' },
    pedlar: { title: 'Коробейник', story: 'У ворот остановился коробейник.' },
    frost: { title: 'Холодные ночи', story: 'На грядки ложится холодный туман.' },
    hands: { title: 'Работники', story: 'Подёнщики ищут работу.' },
    feast: { title: 'Свадьба', story: 'Всё село готовится к свадьбе.' },
  },
};
