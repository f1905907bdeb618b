import { ru } from '../../texts/grammar';
import type { ItemId } from '../catalog';
import { MILESTONES, type Measure, type MilestoneId } from '../milestones';
import type { Advice, Command, FarmEvent } from '../play';
import { coinsIn } from './coins';
import { milestoneNames, names } from './names.ru';
import type { playEn } from './play.en';

const coins = coinsIn(ru);
const days = (count: number) => ru.count(count, 'день', 'дня', 'дней');
const lot = (id: ItemId, count: number) => `${names[id]} × ${ru.number(count)}`;
const acres = (count: number) => ru.count(count, 'сотку', 'сотки', 'соток');

const GOALS: Record<Measure, (goal: number) => string> = {
  animals: (goal) =>
    goal === 1
      ? 'Купите животное'
      : `Доведите стадо до ${ru.count(goal, 'головы', 'голов', 'голов')}`,
  crops: (goal) =>
    goal === 1
      ? 'Посадите культуру'
      : `Посадите ${ru.count(goal, 'культуру', 'культуры', 'культур')}`,
  kinds: (goal) => `Заведите ${ru.count(goal, 'вид', 'вида', 'видов')} животных и культур`,
  land: (goal) => `Расширьте ферму до ${ru.count(goal, 'сотки', 'соток', 'соток')}`,
  sales: (goal) => `Продайте на ${ru.count(goal, 'монету', 'монеты', 'монет')}`,
  profit: (goal) => `Доведите прибыль до ${coins(goal)}`,
  level: (goal) => `Дойдите до ${goal}-го уровня`,
  days: (goal) => `Проживите на ферме ${days(goal)}`,
  orders: (goal) =>
    goal === 1 ? 'Выполните заказ' : `Выполните ${ru.count(goal, 'заказ', 'заказа', 'заказов')}`,
  workshops: (goal) =>
    goal === 1
      ? 'Постройте мастерскую'
      : `Постройте ${ru.count(goal, 'разную мастерскую', 'разные мастерские', 'разных мастерских')}`,
};
const goal = (id: MilestoneId) => GOALS[MILESTONES[id].measure](MILESTONES[id].goal);

const SEASON_NEWS = {
  spring: 'Пришла весна: полив подешевел.',
  summer: 'Пришло лето: корм подешевел, полив подорожал.',
  autumn: 'Пришла осень: полив подешевел.',
  winter: 'Пришла зима: корм подорожал.',
};

function command(move: Command): string {
  switch (move.type) {
    case 'buy':
      return `Купить: ${lot(move.id, move.count)}`;
    case 'plant':
      return `Посадить: ${lot(move.id, move.count)}`;
    case 'remove':
      return `Убрать: ${lot(move.id, move.count)}`;
    case 'sell':
      if (!move.id) return 'Продать всё';
      return `Продать: ${move.count ? lot(move.id, move.count) : names[move.id]}`;
    case 'surplus':
      return 'Продать излишки';
    case 'improve':
      return `Купить участок: ${names[move.id]}`;
    case 'next':
    case 'skip':
      return move.days === 1 ? 'Следующий день' : `Пропустить ${days(move.days)}`;
    case 'autosell':
      return move.price === undefined
        ? `${names[move.id]}: без автопродажи`
        : `${names[move.id]}: продавать по вечерам не дешевле ${coins(move.price)}`;
    case 'autosellAll':
      return move.percent === undefined
        ? 'Без общей автопродажи'
        : `Продавать по вечерам не дешевле ${move.percent} % обычной цены`;
    case 'build':
      return `Построить: ${names[move.id]}`;
    case 'pause':
      return `Остановить: ${names[move.id]}`;
    case 'resume':
      return `Запустить: ${names[move.id]}`;
    case 'enlarge':
      return 'Расширить амбар';
    case 'deliver':
      return `Выполнить заказ № ${move.order}`;
    case 'undo':
      return 'Отменить ход';
  }
}

function event(news: FarmEvent): string {
  switch (news.type) {
    case 'level':
      return `Уровень ${news.level}! Теперь доступны: ${ru.list(news.unlocked.map((id) => names[id].toLowerCase()))}.`;
    case 'milestone':
      return `Достижение: «${milestoneNames[news.id]}».`;
    case 'season':
      return `${SEASON_NEWS[news.season]} Цены изменились.`;
    case 'orderPosted':
      return `Новый заказ: ${lot(news.order.good, news.order.quantity)} за ${coins(news.order.reward)}.`;
    case 'orderReady':
      return `Заказ собран: ${lot(news.order.good, news.order.quantity)}.`;
    case 'orderDue':
      return `Последний день заказа: ${lot(news.order.good, news.order.quantity)}.`;
    case 'shortOfCash':
      return 'Денег не хватило, и часть запасов продана, чтобы оплатить корм и полив.';
    case 'barnFull':
      return 'Амбар полон: что не поместилось, продано.';
    case 'yearEnded':
      return 'Первый год позади.';
    case 'failed':
      return 'Ферма разорилась: на ней ничего не осталось, и купить ничего не на что.';
  }
}

function reason(why: Advice['reason']): string {
  switch (why.type) {
    case 'order':
      return `За заказ платят ${coins(why.reward)}, а рынок дал бы ${coins(why.market)}.`;
    case 'sale': {
      const kept = why.kept > 0 ? ` Ещё ${ru.number(why.kept)} шт. лучше придержать.` : '';
      return `Выручка — ${coins(why.takings)}, по ${coins(why.each)} за штуку.${kept}`;
    }
    case 'profit':
      return `Стоит ${coins(why.cost)}, даёт ${coins(why.daily)} в день, окупится за ${days(Math.ceil(why.cost / why.daily))}.`;
    case 'land':
      return `Стоит ${coins(why.cost)} за ${acres(why.land)}; первые из них дадут по ${coins(why.daily)} в день.`;
    case 'room':
      return `Даёт ${coins(why.daily)} в день с сотки, а ${names[why.better].toLowerCase()} даст ${coins(why.betterDaily)}.`;
    case 'loss':
      return `Убыток — ${coins(why.daily)} в день: рынок переполнен.`;
    case 'barn':
      return `Стоит ${coins(why.cost)}. Ферме нужно мест: ${ru.number(why.needed)}, а есть ${ru.number(why.capacity)}.`;
    case 'wait':
      return `Больше сегодня ничего не окупится. Ферма будет приносить около ${coins(Math.round(why.daily))} в день.`;
  }
}

export const playRu: typeof playEn = {
  coins,
  days,
  lot,
  goal,
  command,
  event,
  reason,
  done: (outcome) =>
    outcome.coins === 0
      ? `${command(outcome.command)}. Готово.`
      : `${command(outcome.command)}. ${outcome.coins > 0 ? 'Получено' : 'Потрачено'} ${coins(Math.abs(outcome.coins))}.`,
  report: {
    title: (first, last) =>
      first === last
        ? `Итоги дня ${ru.number(first)}`
        : `Итоги дней ${ru.number(first)}–${ru.number(last)}`,
    produced: 'Собрано',
    nothing: 'ничего',
    upkeep: 'Корм и полив',
    sold: {
      standing: 'Автопродажа',
      forced: 'Продано ради корма и полива',
      overflow: 'Не поместилось и продано',
    },
  },
};
