import { ru } from '../../../texts/grammar';
import type { namesEn } from './names.en';
import { yearPerksRu } from './perks.ru';

const days = (count: number): string => ru.count(Math.abs(count), 'день', 'дня', 'дней');
const more = (change: number, unit?: string): string =>
  `на ${Math.abs(change)}${unit ? ` ${unit}` : ''} ${change > 0 ? 'больше' : 'меньше'}`;
const sooner = (change: number): string => `на ${days(change)} ${change < 0 ? 'раньше' : 'позже'}`;

export const namesRu: typeof namesEn = {
  seasons: { spring: 'Весна', summer: 'Лето', autumn: 'Осень', winter: 'Зима' },
  sites: { valley: 'Зелёный дол', marsh: 'Курганная топь', pass: 'Волчий перевал' },
  siteStories: {
    valley: 'Добрая земля, а враги — со всех сторон.',
    marsh: 'Тепло, сыро и слишком близко к курганам: приходят в основном мертвецы.',
    pass: 'Горные пастбища у самой орочьей дороги.',
  },
  goods: { gold: 'Золото', food: 'Еда', salves: 'Мази' },
  hope: 'Надежда',
  amounts: {
    gold: (amount) => ru.count(amount, 'золотой', 'золотых', 'золотых'),
    food: (amount) => ru.count(amount, 'паёк', 'пайка', 'пайков'),
    salves: (amount) => ru.count(amount, 'мазь', 'мази', 'мазей'),
  },
  animals: { hens: 'Куры', sheep: 'Овца', cow: 'Корова' },
  buildings: {
    barracks: 'Казарма',
    watchtower: 'Дозорная вышка',
    infirmary: 'Лазарет',
    granary: 'Амбар',
    chapel: 'Часовня',
  },
  relics: {
    ...yearPerksRu,
    scarecrow: 'Мокрое пугало',
    sunStone: 'Солнечный камень',
    bountyRoll: 'Розыскной лист',
    seedChest: 'Ларь с семенами',
    fiddle: 'Скрипка',
    cauldron: 'Бездонный котелок',
    willowBark: 'Ивовая кора',
    primer: 'Учебник фехтования',
    trappersKit: 'Сумка зверолова',
  },
  traps: {
    stakes: (hp) => `Каждый налётчик, пришедший по этой линии, теряет ${hp} HP, но не гибнет.`,
    nets: () => 'У каждого налётчика, пришедшего по этой линии, первый удар вдвое слабее.',
  },
  holders: {
    squad: 'каждый защитник',
    militia: 'ополченец',
    wounded: 'раненый герой',
    raiders: 'каждый налётчик',
  },
  rules: {
    startingGold: (change) => `Золота в начале ${more(change)}.`,
    maxHope: (change) => `Надежды ${more(change)}.`,
    threat: (change) => `Угроза каждого набега ${more(change)}.`,
    squad: (change) => `Мест в отряде ${more(change)}.`,
    traps: (change) => `Ловушек можно ставить ${more(change)}.`,
    loot: (change) => `Золота за набег ${more(change)}.`,
    relicChoices: (change) => `Реликвий на выбор ${more(change)}.`,
    woundDays: (change) => `Раны заживают ${sooner(change)}.`,
    woundHp: (change) => `Рана отнимает ${more(change, 'HP')}.`,
    winterRation: (change) =>
      `Зимой каждый съедает в день ${more(change, ru.plural(Math.abs(change), 'паёк', 'пайка', 'пайков'))}.`,
    lastGrowingDay: (change) => `Морозы приходят ${sooner(change)}.`,
    pen: (change) => `Мест в загоне ${more(change)}.`,
    victoryHope: (change) => `Каждый отбитый набег возвращает надежды ${more(change)}.`,
    bounty: (change) =>
      `За каждого сражённого налётчика платят ${ru.count(change, 'золотой', 'золотых', 'золотых')}.`,
    freeMouths: (change) => `Едоков ${more(-change)}: их кормит котелок.`,
    schooling: (change) =>
      `Герои получают каждый уровень на ${ru.count(change, 'набег', 'набега', 'набегов')} раньше.`,
    freeSeed: () => 'Посев ничего не стоит.',
    freeTraps: () => 'Ловушки ничего не стоят.',
    fireproofCrops: () => 'Урожай на подожжённом поле остаётся цел.',
    forgivesGetaways: () => 'Ушедшие налётчики не отнимают надежды.',
  },
  firstStep: 'Год как он есть.',
  score: {
    days: 'Прожитые дни',
    stars: 'Звёзды',
    hope: 'Остаток надежды',
    heroes: 'Уровни героев',
    gold: 'Остаток золота',
    victory: 'Победа',
    difficulty: 'Сложность',
  },
};
