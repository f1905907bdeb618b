import { ru } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import { figureOf, MAX_SQUAD } from '../figures';
import type { BattleRefusals, MoveFault } from '../refusals';
import { namesRu, OF_RACE } from './names.ru';

function why(fault: MoveFault): string {
  switch (fault.kind) {
    case 'missing':
      return 'его нет, а битва не окончена. Лог оборван';
    case 'afterEnd':
      return 'битва уже окончена';
    case 'malformed':
      return `поле «${fault.field}» отсутствует или испорчено`;
    case 'unknownUnit':
      return `персонажа «${fault.unit}» не существует`;
    case 'dead':
      return `${fault.unit} уже погиб`;
    case 'outOfTurn':
      return `${fault.unit} ходит вне очереди`;
    case 'mustAct':
      return `${fault.unit} пропускает ход, хотя может действовать`;
    case 'ability':
      return `у ${fault.unit} нет такого умения`;
    case 'target':
      return `${fault.unit} не может быть целью умения «${fault.ability}»`;
    case 'differs':
      return `в поле «${fault.field}» записано ${fault.found}, а по правилам выходит ${fault.expected}`;
  }
}

export const refusalsRu: Wording<BattleRefusals> = {
  'battle.figure': ({ id, text }) => {
    const figure = figureOf(id);
    const range = `от ${ru.number(figure.min)} до ${ru.number(figure.max)}`;
    const wanted =
      figure.decimals === 0
        ? `целое число ${range}`
        : `число ${range}, не больше двух знаков после запятой`;
    return `${namesRu.figure(figure)}: ${text === '' ? '' : `«${text}» не подходит, `}нужно ${wanted}.`;
  },
  'battle.squadSize': ({ race, size }) =>
    `В отряде ${OF_RACE[race]} получается ${ru.count(size, 'персонаж', 'персонажа', 'персонажей')}, а можно от 1 до ${MAX_SQUAD}.`,
  'battle.emptyRange': () => 'Начало и конец диапазона совпадают. Расширьте его.',
  'battle.nothingToExport': () => 'Результатов пока нет. Сначала запустите расчёт.',
  'battle.wrongUnits': ({ unit }) =>
    `Состав отрядов не отвечает правилам: персонаж «${unit}» пропущен, изменён или лишний.`,
  'battle.wrongMove': ({ move, fault }) => `Ход ${move} неверен: ${why(fault)}.`,
  'battle.wrongOrder': ({ order }) => `Приказ ${order} в этой битве невозможен по правилам.`,
  'battle.cutOff': ({ move }) => `Файл повреждён: лог обрывается на ${move}-м ходу.`,
  'battle.wrongWinner': ({ found, expected }) =>
    `Победителем в логе записан «${found}», а по ходам выходит «${expected}».`,
  'battle.notYourTurn': () => 'Сейчас не ваш ход.',
  'battle.notLost': () => 'Битва ещё не проиграна. Сражайтесь.',
  'battle.wrongYield': () =>
    'В логе есть поле «yielded», но сдаться может только игрок и только в свой ход.',
  'battle.unknownOrder': ({ text }) =>
    `У этого персонажа нет хода «${text}». Список покажет «status».`,
  'battle.illegalOrder': () => 'К этому персонажу умение не применить. Выберите отмеченного.',
  'battle.underWay': () =>
    'Это не лог, а незаконченная битва. Чтобы продолжить её, откройте файл в окне.',
  'battle.unfinished': () => 'Битва ещё идёт. Закончите её, а потом сохраните лог.',
  'battle.cannotShowLogs': ({ folder }) => `Не удалось открыть папку. Логи лежат здесь: ${folder}`,
};
