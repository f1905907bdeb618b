import { ru } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import type { FarmRefusals } from '../refusals';
import { coinsIn } from './coins';
import { names } from './names.ru';

const coins = coinsIn(ru);
/** In the genitive, as «не хватает» asks. */
const ofCoins = (amount: number) =>
  `${coins(amount)} ${ru.plural(amount, 'монеты', 'монет', 'монет', 'монеты')}`;
const suggest = (meant?: string) => (meant ? ` Может быть, «${meant}»?` : '');

const KINDS = {
  animal: 'животного',
  crop: 'культуры',
  producer: 'ни животного, ни культуры',
  good: 'продукта',
  improvement: 'улучшения',
  workshop: 'мастерской',
};

export const refusalsRu: Wording<FarmRefusals> = {
  'farm.unknownItem': ({ text, kind, meant }) =>
    `Нет ${KINDS[kind]} с названием «${text}».${suggest(meant)}`,
  'farm.locked': ({ id, level }) => `${names[id]} откроется на ${level}-м уровне.`,
  'farm.short': ({ money, land, animals, crops }) => {
    const needs = [
      money && ofCoins(money),
      land && `${ru.count(land, 'сотки', 'соток', 'соток')} свободной земли`,
      animals && `${ru.count(animals, 'места', 'мест', 'мест')} в лимите животных`,
      crops && `${ru.count(crops, 'места', 'мест', 'мест')} в лимите культур`,
    ];
    return `Не хватает ${ru.list(needs.filter((need) => typeof need === 'string'))}.`;
  },
  'farm.tooFew': ({ id, have, wanted }) =>
    have === 0 && wanted === 1
      ? `${names[id]}: у вас этого нет.`
      : `${names[id]}: есть ${ru.number(have)}, не хватает ещё ${ru.number(wanted - have)}.`,
  'farm.nothingToSell': () => 'Продавать нечего: амбар пуст.',
  'farm.noSurplus': () => 'Излишков нет: в амбаре только то, что нужно заказам и мастерским.',
  'farm.alreadyBought': ({ id }) => `Участок «${names[id]}» уже ваш.`,
  'farm.largest': ({ id }) => `${id === 'barn' ? 'Амбар' : names[id]}: расширять больше некуда.`,
  'farm.notBuilt': ({ id }) => `Мастерская «${names[id]}» ещё не построена.`,
  'farm.noSuchOrder': ({ order }) => `Среди открытых заказов нет заказа № ${order}.`,
  'farm.badPrice': ({ text, max }) => `«${text}» — не цена от 0 до ${ru.number(max)}.`,
  'farm.seasonsOnly': () => 'Это есть только в «Сезонах», а у этой фермы правила «Классики».',
  'farm.cannotPayDay': ({ day, today, short }) =>
    today
      ? `На корм и полив не хватит, даже если продать всё. Сократите расходы на ${coins(short)}: уберите часть животных или культур.`
      : `Не прошло ни дня: в день ${ru.number(day)} на корм и полив не хватило бы ${ofCoins(short)}. Пропустите меньше дней или уберите часть животных или культур.`,
  'farm.failed': () =>
    'Ферма разорилась: на ней ничего не осталось, а начать заново не на что. Заведите новую ферму.',
  'farm.calendarEnds': ({ day }) => `Последний день календаря — ${ru.number(day)}-й.`,
  'farm.nothingToUndo': () => 'Сегодня отменять нечего.',
  'farm.unknownCommand': ({ text, meant }) =>
    `Команды «${text}» нет.${suggest(meant)} Чтобы увидеть список, введите «справка».`,
  'farm.noAnswer': () => 'Ответ пустой, поэтому ничего не сделано.',
  'farm.usage': ({ usage }) => `Команда пишется так: ${usage}`,
  'farm.landOverdrawn': ({ used, owned }) =>
    `Полям «animals» и «crops» нужно больше земли (${ru.number(used)}), чем есть у фермы (${ru.number(owned)}).`,
};
