import { ru } from '../../texts/grammar';
import { plotList, plotName } from '../grid';
import { coinsIn } from './coins';
import { homesteadRu } from './homestead.ru';
import { days, lot, names } from './names.ru';
import type { CommandWording } from './wording';

const coins = coinsIn(ru);
const passing = (move: { days: number }) =>
  move.days === 1 ? 'Следующий день' : `Пропустить ${days(move.days)}`;

export const commandsRu: CommandWording = {
  buy: {
    word: 'купить',
    title: 'Купить животных',
    say: ({ id, count }) => `Купить: ${lot(id, count)}`,
  },
  plant: {
    word: 'посадить',
    title: 'Посадить культуры',
    say: ({ id, count }) => `Посадить: ${lot(id, count)}`,
  },
  remove: {
    word: 'убрать',
    title: 'Убрать животных или культуры',
    say: ({ id, count }) => `Убрать: ${lot(id, count)}`,
  },
  sell: {
    word: 'продать',
    title: 'Продать продукты',
    say: ({ id, count }) => (id ? `Продать: ${count ? lot(id, count) : names[id]}` : 'Продать всё'),
  },
  improve: {
    word: 'улучшить',
    title: 'Купить улучшение',
    say: ({ id }) => `Купить участок: ${names[id]}`,
  },
  next: { word: 'дальше', title: 'Следующий день', say: passing },
  skip: { word: 'пропустить', title: 'Пропустить дни до события', say: passing },
  autosell: {
    word: 'автопродажа',
    title: 'Автопродажа одного продукта',
    say: ({ id, price }) =>
      price === undefined
        ? `${names[id]}: без автопродажи`
        : `${names[id]}: продавать по вечерам не дешевле ${coins(price)}`,
  },
  autosellAll: {
    word: 'автопродажа-всего',
    title: 'Автопродажа всех продуктов',
    say: ({ percent }) =>
      percent === undefined
        ? 'Без общей автопродажи'
        : `Продавать по вечерам не дешевле ${ru.percent(percent / 100)} обычной цены`,
  },
  undo: { word: 'отменить', title: 'Отменить ход', say: () => 'Отменить ход' },
  surplus: { word: 'излишки', title: 'Продать излишки', say: () => 'Продать излишки' },
  deliver: {
    word: 'сдать',
    title: 'Выполнить заказ',
    say: (command, { order }) =>
      order ? `Сдать заказ: ${lot(order.good, order.quantity)}` : `Сдать заказ № ${command.order}`,
  },
  build: {
    word: 'построить',
    title: 'Построить или расширить мастерскую',
    say: ({ id }, { extension }) => `${extension ? 'Расширить' : 'Построить'}: ${names[id]}`,
  },
  pause: {
    word: 'остановить',
    title: 'Остановить мастерскую',
    say: ({ id }) => `Остановить: ${names[id]}`,
  },
  resume: {
    word: 'запустить',
    title: 'Запустить мастерскую',
    say: ({ id }) => `Запустить: ${names[id]}`,
  },
  enlarge: { word: 'расширить', title: 'Расширить амбар', say: () => 'Расширить амбар' },
  place: {
    word: 'разместить',
    title: 'Разместить на участках',
    say: ({ id, plots }) => `${names[id]} на ${plotList(plots)}`,
  },
  clear: {
    word: 'расчистить',
    title: 'Купить участки целины',
    say: ({ plots }) => `Купить землю: ${plotList(plots)}`,
  },
  vacate: {
    word: 'освободить',
    title: 'Освободить участки',
    say: ({ plots }) => `Освободить: ${plotList(plots)}`,
  },
  move: {
    word: 'перенести',
    title: 'Перенести загон',
    say: ({ from, to }) => `Перенести с ${plotName(from)} на ${plotName(to)}`,
  },
  choose: {
    word: 'выбрать',
    title: 'Ответить на событие',
    say: ({ option }, { choice }) => (choice ? homesteadRu.choices[choice] : `Вариант ${option}`),
  },
  perk: {
    word: 'умение',
    title: 'Выбрать умение',
    say: ({ option }, { perk }) => `Умение: ${perk ? homesteadRu.perks[perk] : option}`,
  },
};
