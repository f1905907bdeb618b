import { ru } from '../../../texts/grammar';
import { wordCause } from '../cause';
import { effectsRu } from './effects.ru';
import type { refusalsEn } from './refusals.en';

const SECOND_PLACES = {
  sideways: 'Укажите второе место: то, куда на соседней линии толкнуть налётчика.',
  fellow: 'Укажите второе место: то, где стоит другой налётчик, которому достанется удар.',
  none: 'Этому приказу нужно одно место, а не два.',
};

export const refusalsRu: typeof refusalsEn = {
  'outpost.unknownCommand': ({ text }) => `Команды «${text}» нет. Список покажет help.`,
  'outpost.unknownPlace': ({ text }) => `Места «${text}» нет. Места — от a1 до c4, латиницей.`,
  'outpost.malformedOrder': ({ kind }) =>
    `Укажите номер защитника и место, например: «${kind} 1 b${kind === 'move' ? 2 : 3}».`,
  'outpost.raidOver': () => 'Набег окончен.',
  'outpost.stillPlacing': () => 'Бой не начался: пока отряд можно только расставлять.',
  'outpost.noDefender': ({ unit }) => `На поле боя нет защитника с номером ${unit}.`,
  'outpost.hasActed': ({ unit }) => `Защитник ${unit} уже получил приказ в этом раунде.`,
  'outpost.noAbility': ({ unit }) => `У защитника ${unit} нет умения.`,
  'outpost.resting': ({ unit, rounds }) =>
    `Умение защитника ${unit} будет готово через ${ru.count(rounds, 'раунд', 'раунда', 'раундов')}.`,
  'outpost.badMove': ({ place }) =>
    `Перейти можно на другое из шести своих мест, а ${place} к ним не относится.`,
  'outpost.badTarget': ({ place, aim }) =>
    `На ${place} нет подходящей цели. Цель этого приказа — ${effectsRu.aims[aim]()}.`,
  'outpost.badSecondPlace': ({ wanted }) => SECOND_PLACES[wanted],
  'outpost.noRaid': () => 'Сейчас набега нет.',
  'outpost.needsFile': () => 'Укажите файл после команды.',
  'outpost.nothingToUndo': () => 'В этом раунде приказов ещё не было.',
  'outpost.raidUnfinished': () => 'Пересмотреть набег можно, когда он окончен.',
  'outpost.squadFull': ({ max }) =>
    `В отряде уже ${ru.count(max, 'герой', 'героя', 'героев')}. Сначала отпустите одного.`,
  'outpost.squadEmpty': () => 'В отряде нужен хотя бы один герой.',
  'outpost.noSuchHero': () => 'Этого героя больше нет в списке.',
  'outpost.wrongStep': ({ step, text, why }) =>
    `Шаг ${step}, «${text}», невозможен. ${wordCause(refusalsRu, why, 'Такой команды нет.')}`,
  'outpost.wrongEnding': ({ found, expected }) =>
    `В файле указан исход «${found}», но по его шагам ${expected ? `выходит «${expected}»` : 'набег не окончен'}.`,
};
