import { ru } from '../../texts/grammar';
import type { farmEn } from './en';
import { helpRu } from './help.ru';
import { homesteadRu } from './homestead.ru';
import { milestoneNames, names } from './names.ru';
import { playRu } from './play.ru';
import { refusalsRu } from './refusals.ru';
import { terminalRu } from './terminal.ru';
import { windowRu } from './window.ru';

const OF_SEASON = { spring: 'весны', summer: 'лета', autumn: 'осени', winter: 'зимы' };

export const farmRu: typeof farmEn = {
  ...playRu,
  ...windowRu,
  refusals: refusalsRu,
  help: helpRu,
  terminal: terminalRu,
  homestead: homesteadRu,
  names,
  milestoneNames,
  seasons: { spring: 'Весна', summer: 'Лето', autumn: 'Осень', winter: 'Зима' },
  rules: { classic: 'Классика', seasons: 'Сезоны', homestead: 'Хутор' },
  starts: { valley: 'Речная долина', highland: 'Горное пастбище', town: 'Окраина города' },
  day: (day) => `День ${day}`,
  date: ({ year, season, dayOfSeason }) =>
    `${dayOfSeason}-й день ${OF_SEASON[season]}, год ${year}`,
  summary: (day, money) =>
    `День ${day} — ${playRu.coins(money)} ${ru.plural(money, 'монета', 'монеты', 'монет')}`,
  outOf: (part, whole) => `${playRu.wholeCoins(part)} из ${ru.number(whole)}`,
  levelN: (level) => `Уровень ${level}`,
  daysLeft: (left) => (left === 0 ? 'до вечера' : `ещё ${playRu.days(left)}`),
  terms: {
    money: 'Деньги',
    land: 'Земля',
    freeLand: 'Свободная земля',
    level: 'Уровень',
    sales: 'Выручка',
    netWorth: 'Капитал',
    profit: 'Прибыль',
    upkeep: 'Расходы',
    income: 'Доход',
    animals: 'Животные',
    crops: 'Культуры',
    improvements: 'Улучшения',
    workshops: 'Мастерские',
    orders: 'Заказы',
    barn: 'Амбар',
    price: 'Цена',
    cost: 'Стоимость',
    perDay: 'Прибыль в день',
    perLand: 'С сотки',
    payback: 'Окупаемость',
    never: 'никогда',
  },
  workshopState({ batches, daysLeft, paused, missing }) {
    if (batches > 0) {
      const work = `${ru.count(batches, 'партия', 'партии', 'партий')} через ${playRu.days(daysLeft)}`;
      return paused ? `на паузе, доделывает начатое: ${work}` : work;
    }
    if (paused) return 'на паузе';
    const inputs = ru.list(missing.map((id) => names[id].toLowerCase()));
    return missing.length > 0 ? `ждёт сырья: ${inputs}` : 'сырьё есть, начнёт вечером';
  },
  year: {
    title: 'Итоги первого года',
    score: 'Ваша прибыль',
    parScore: 'Прибыль агронома',
    par: 'Эталон',
    grade: 'Оценка',
    share: (share) => `${ru.percent(share)} от эталона`,
    verdicts: {
      S: 'Вы не уступили самому агроному.',
      A: 'Образцовая ферма: до агронома рукой подать.',
      B: 'Ферма процветает. Сажайте с расчётом на сезон и расширяйте мастерские.',
      C: 'Ферма стоит крепко. Не оставляйте землю пустой и растите разное.',
      D: 'Скромный год. Быстрее вкладывайте выручку в землю и хозяйство.',
    },
    best: 'Лучшие годы',
  },
  ledger: {
    title: 'Журнал',
    exportTitle: 'Выгрузить журнал',
    earlier: 'Ранее',
    columns: {
      day: 'День',
      kind: 'Операция',
      item: 'Предмет',
      count: 'Количество',
      amount: 'Сумма',
      balance: 'Остаток',
    },
    kinds: {
      opening: 'Начальный остаток',
      sale: 'Продажа',
      standing: 'Автопродажа',
      forced: 'Вынужденная продажа',
      overflow: 'Не поместилось в амбар',
      order: 'Заказ',
      refund: 'Убрано с фермы',
      food: 'Корм',
      water: 'Полив',
      purchase: 'Покупка',
      land: 'Земля',
      workshop: 'Мастерская',
      barn: 'Амбар',
      building: 'Постройка',
      moving: 'Переезд',
      happening: 'Событие',
      prize: 'Награда',
    },
  },
};
