import { ru } from '../../texts/grammar';
import { MILESTONES, type Measure, type MilestoneId, type MilestoneRow } from '../milestones';
import type { Advice, FarmEvent } from '../play';
import { coinsIn, rateIn, wholeCoinsIn } from './coins';
import { commandsRu } from './commands.ru';
import { homesteadRu } from './homestead.ru';
import { days, lot, milestoneNames, names } from './names.ru';
import type { playEn } from './play.en';
import { cropsByKind, moveIn } from './wording';

const coins = coinsIn(ru);
const rate = rateIn(ru);
const move = moveIn(commandsRu);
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
  plots: (goal) => `Расширьте ферму до ${ru.count(goal, 'участка', 'участков', 'участков')}`,
  harmony: (goal) => `Получите на одном участке ${homesteadRu.percent(goal)} от почвы и соседей`,
};
const goal = (id: MilestoneId) => GOALS[MILESTONES[id].measure](MILESTONES[id].goal);

const SEASON_NEWS = {
  spring: 'Пришла весна: полив подешевел.',
  summer: 'Пришло лето: корм подешевел, полив подорожал.',
  autumn: 'Пришла осень: полив подешевел.',
  winter: 'Пришла зима: корм подорожал.',
};

const CROP_NEWS = {
  ripened: 'Поспел урожай',
  withered: 'Увяли посевы',
  frozen: 'Мороз погубил всходы',
};

function event(news: FarmEvent): string {
  switch (news.type) {
    case 'level':
      if (news.unlocked.length === 0) return `Уровень ${news.level}!`;
      return `Уровень ${news.level}! Открыто: ${ru.list(news.unlocked.map((id) => names[id].toLowerCase()))}.`;
    case 'milestone': {
      const { reward }: MilestoneRow = MILESTONES[news.id];
      return `Цель достигнута: «${milestoneNames[news.id]}».${reward ? ` Награда: ${coins(reward)}.` : ''}`;
    }
    case 'ripened':
    case 'withered':
    case 'frozen':
      return `${CROP_NEWS[news.type]}: ${cropsByKind(names, news.crops)}.`;
    case 'happening':
      return homesteadRu.happenings[news.id].story;
    case 'unanswered':
      return `${homesteadRu.happenings[news.id].title}: ответа не было, а это значит «${homesteadRu.choices[news.choice]}».`;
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
      return 'Ферма разорилась: на ней ничего не осталось, а денег ни на что не хватает.';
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
    case 'profit': {
      const payback = why.paybackDays ? `окупится за ${days(why.paybackDays)}` : 'не окупится';
      const gain = `даст ${rate(why.daily)} в день и ${payback}`;
      return `Стоит ${coins(why.cost)}${why.later ? '. После ходов выше' : ','} ${gain}.`;
    }
    case 'land':
      return `Стоит ${coins(why.cost)} за ${acres(why.land)}; первые из них дадут по ${rate(why.daily)} в день.`;
    case 'room':
      return `Даёт ${rate(why.daily)} в день с сотки, а ${names[why.better].toLowerCase()} даст ${rate(why.betterDaily)}.`;
    case 'loss':
      return `Убыток — ${rate(why.daily)} в день: рынок переполнен.`;
    case 'barn':
      return `Стоит ${coins(why.cost)}. Ферме нужно мест: ${ru.number(why.needed)}, а есть ${ru.number(why.capacity)}.`;
    case 'plot': {
      const catches =
        why.catches.length > 0
          ? ` Успеет к ${why.catches.length > 1 ? 'заказам' : 'заказу'} № ${ru.list(why.catches.map(String))}.`
          : '';
      return `Стоит ${coins(why.cost)}; около ${ru.signed(why.gain, 0)} за три недели или к концу года.${catches}`;
    }
    case 'makeWay':
      return `${names[why.better]} принесёт здесь больше.`;
    case 'choose':
      return why.gain > 0
        ? `Примерно на ${coins(why.gain)} выгоднее, чем ничего не делать.`
        : 'Остальное не окупится.';
    case 'perk':
      return `Этой ферме даст около ${coins(why.gain)} в день.`;
    case 'upkeep':
      return `На сегодняшний корм и полив не хватает ${coins(why.short)}.`;
    case 'wait':
      return `Больше сегодня ничего не окупится. Ферма будет приносить около ${coins(Math.round(why.daily))} в день.`;
  }
}

export const playRu: typeof playEn = {
  coins,
  days,
  lot,
  goal,
  wholeCoins: wholeCoinsIn(ru),
  rate,
  commands: commandsRu,
  move,
  command: (command) => move({ command }),
  event,
  reason,
  done: (outcome) =>
    outcome.coins === 0
      ? `${move(outcome)}. Готово.`
      : `${move(outcome)}. ${outcome.coins > 0 ? 'Получено' : 'Потрачено'} ${coins(Math.abs(outcome.coins))}.`,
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
      forced: 'Вынужденная продажа',
      overflow: 'Не поместилось и продано',
    },
  },
};
