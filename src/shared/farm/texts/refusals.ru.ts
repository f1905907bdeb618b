import { ru } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import { PLOT_NAMES, plotName } from '../grid';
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
  building: 'постройки',
  thing: 'ни животного, ни культуры, ни постройки',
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
  'farm.homesteadOnly': () => 'Это есть только в правилах «Хутора».',
  'farm.badPlot': ({ text }) =>
    `«${text}» — не участок. Участки идут от A1 до ${PLOT_NAMES.at(-1)}.`,
  'farm.plotTaken': ({ plot, id }) =>
    `Участок ${plotName(plot)} занят: ${names[id].toLowerCase()}.`,
  'farm.plotEmpty': ({ plot }) => `На участке ${plotName(plot)} ничего нет.`,
  'farm.plotOwned': ({ plot }) => `Участок ${plotName(plot)} уже ваш.`,
  'farm.plotWild': ({ plot }) => `Участок ${plotName(plot)} ещё не расчищен: сначала купите землю.`,
  'farm.plotFar': ({ plot }) => `Участок ${plotName(plot)} не граничит с вашей землёй.`,
  'farm.plotLimit': ({ limit }) =>
    `На этом уровне можно иметь не больше ${ru.count(limit, 'участка', 'участков', 'участков')}. Уровень растёт с выручкой.`,
  'farm.noFreePlots': ({ lacking }) =>
    `Не хватает ${ru.count(lacking, 'свободного участка', 'свободных участков', 'свободных участков')}.`,
  'farm.outOfSeason': ({ id }) =>
    `${names[id]}: сейчас не сезон, сажать можно только рядом с теплицей.`,
  'farm.rooted': ({ id }) => `${names[id]} останется на месте: переносить можно только животных.`,
  'farm.noHappening': () => 'Сейчас ничто не ждёт ответа.',
  'farm.noPerkOffer': () => 'Выбирать пока не из чего: умение даётся с каждым новым уровнем.',
  'farm.nothingLacking': () => 'На все открытые заказы товара хватает.',
  'farm.notOnPlots': ({ key }) => `Поле «${key}» не сходится с тем, что стоит на участках.`,
  'farm.cannotPayDay': ({ day, today, short }) =>
    today
      ? `На корм и полив не хватит, даже если продать всё. Сократите расходы на ${coins(short)}: уберите часть животных или культур.`
      : `Не прошло ни дня: на ${ru.number(day)}-й день на корм и полив не хватило бы ${ofCoins(short)}. Пропустите меньше дней или уберите часть животных или культур.`,
  'farm.failed': () =>
    'Ферма разорилась: на ней ничего не осталось, а начать заново не на что. Заведите новую ферму.',
  'farm.calendarEnds': ({ day }) => `Последний день календаря — ${ru.number(day)}-й.`,
  'farm.nothingToUndo': () => 'Сегодня отменять нечего.',
  'farm.unknownCommand': ({ text, meant }) =>
    `Команды «${text}» нет.${suggest(meant)} Чтобы увидеть список, введите «справка».`,
  'farm.noAnswer': () => 'Ответ пустой, поэтому ничего не сделано.',
  'farm.usage': ({ usage }) => `Команда пишется так: ${usage}`,
  'farm.landOverdrawn': ({ used, owned }) =>
    `Тому, что записано в «animals» и «crops», нужно больше земли (${ru.number(used)}), чем есть у фермы (${ru.number(owned)}).`,
};
