import { ru } from '../../../texts/grammar';
import type { Wording } from '../../../texts/wording';
import type { YearRefusals } from '../../year/refusals';
import { refusalsRu } from '../raid/refusals.ru';
import { wordCause } from '../cause';

export const yearRefusalsRu: Wording<YearRefusals> = {
  'outpost.malformedMove': ({ usage }) => `Пишите так: «${usage}».`,
  'outpost.unknownWord': ({ text, choices }) =>
    `«${text}» здесь не подходит. Можно: ${choices.join(', ')}.`,
  'outpost.yearOver': () => 'Год окончен.',
  'outpost.yearUnfinished': () => 'Год ещё не окончен.',
  'outpost.underAttack': () => 'Сначала нужно отбить набег.',
  'outpost.chooseFirst': ({ what }) =>
    what === 'relic'
      ? 'Сначала выберите реликвию.'
      : 'У героя новый уровень: сначала выберите приём.',
  'outpost.tooManyMoves': ({ max }) => `За день можно сделать не больше ${max} ходов. Пора дальше.`,
  'outpost.tooDear': ({ cost, gold }) =>
    `Это стоит ${ru.count(cost, 'золотой', 'золотых', 'золотых')}, а у вас ${gold}.`,
  'outpost.alreadySo': () => 'Это уже так.',
  'outpost.notCleared': () => 'Это поле не расчищено.',
  'outpost.laneCleared': () => 'На этой линии расчищены все поля.',
  'outpost.wouldNotRipen': ({ lastDay }) =>
    `Не успеет созреть: после ${lastDay}-го дня ничего не растёт.`,
  'outpost.penFull': ({ max }) => `В загоне всего ${ru.count(max, 'место', 'места', 'мест')}.`,
  'outpost.notInTavern': () => 'В таверне нет героя этого класса.',
  'outpost.notInCompany': () => 'У вас нет героя этого класса.',
  'outpost.companyFull': ({ max }) => `На заставе есть место только для ${max} героев.`,
  'outpost.handsFull': ({ max }) => `Герой носит только ${ru.count(max, 'вещь', 'вещи', 'вещей')}.`,
  'outpost.notWounded': () => 'У этого героя нет раны.',
  'outpost.fewSalves': ({ needed, salves }) =>
    `На рану нужно ${needed} мази, а у вас ${salves}. Мази делают из трав.`,
  'outpost.noVolunteer': () => 'Ополченца с таким номером в отряде нет.',
  'outpost.noTrapsLeft': ({ max }) =>
    `К набегу можно поставить только ${ru.count(max, 'ловушку', 'ловушки', 'ловушек')}.`,
  'outpost.quietLane': () => 'По словам разведчиков, на эту линию никто не идёт.',
  'outpost.notOffered': () => 'Этого сейчас не предлагают.',
  'outpost.nothingToTakeBack': () => 'Сегодня ходов ещё не было.',
  'outpost.locked': () => 'Это место, сложность или класс ещё не открыты.',
  'outpost.noSurvivors': () => 'Добавлять в список героев больше некого.',
  'outpost.notAYear': () => 'Это отдельный набег, а не год. Откройте его командой «triptych raid».',
  'outpost.notARaid': () =>
    'Это год, а не отдельный набег. Откройте его командой «triptych outpost».',
  'outpost.wrongMove': ({ move, text, why }) =>
    `Ход ${move}, «${text}», сделать было нельзя. ${wordCause({ ...refusalsRu, ...yearRefusalsRu }, why, 'Такой команды нет.')}`,
};
