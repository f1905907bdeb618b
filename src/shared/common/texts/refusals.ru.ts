import { ru } from '../../texts/grammar';
import type { Wording } from '../../texts/wording';
import type { CommonRefusals, FieldFault } from '../refusals';

const CONTENTS = {
  battle: 'лог битвы',
  farm: 'ферма',
  heroes: 'список героев',
  outpost: 'игра «Застава»',
};

const TYPES = {
  number: 'число',
  whole: 'целое число',
  text: 'текст',
  flag: 'true или false',
  list: 'список',
  object: 'объект',
};

function fieldFault(field: string, fault: FieldFault, found: string): string {
  switch (fault.kind) {
    case 'missing':
      return `Не хватает поля «${field}».`;
    case 'unknown':
      return `В поле «${field}» неизвестное игре значение: ${found}.`;
    case 'invalid':
      return `В поле «${field}» недопустимое значение: ${found}.`;
    case 'type':
      return `В поле «${field}» ожидается ${TYPES[fault.expected]}, а записано ${found}.`;
    case 'below':
    case 'above': {
      const bound = `${fault.kind === 'below' ? 'не меньше' : 'не больше'} ${ru.number(fault.limit)}`;
      return fault.of === 'length'
        ? `Длина поля «${field}» должна быть ${bound}.`
        : `Значение поля «${field}» должно быть ${bound}, а записано ${found}.`;
    }
  }
}

export const refusalsRu: Wording<CommonRefusals> = {
  cancelled: () => 'Отменено.',
  unexpected: ({ message }) => `В «Триптихе» произошёл сбой: ${message}`,
  'call.invalid': ({ call }) => `Запрос «${call}» составлен неверно и не выполнен.`,
  'seed.empty': () => 'Сид пуст. Введите хотя бы один символ.',
  'seed.tooLong': ({ length, max }) =>
    `В сиде ${ru.count(length, 'символ', 'символа', 'символов')}, а можно не больше ${max}.`,
  'number.notInRange': ({ text, min, max }) =>
    text === ''
      ? `Введите целое число от ${ru.number(min)} до ${ru.number(max)}.`
      : `«${text}» не подходит: нужно целое число от ${ru.number(min)} до ${ru.number(max)}.`,
  'choice.unknown': ({ text, choices }) =>
    `«${text}» не подходит. Возможные значения: ${choices.join(', ')}.`,
  'file.cannotRead': ({ fault, reason }) =>
    ({
      missing: 'Такого файла нет. Возможно, его переместили или удалили.',
      folder: 'Это папка или устройство, а не файл.',
      denied: 'У вас нет прав на чтение этого файла.',
      locked: 'Файл занят другой программой или защищён системой.',
      blocked: `Не удалось прочитать файл (${reason}).`,
      full: `Не удалось прочитать файл (${reason}).`,
      name: 'Система не принимает такое имя файла.',
      other: `Не удалось прочитать файл (${reason}).`,
    })[fault],
  'file.cannotWrite': ({ fault, reason }) =>
    ({
      missing: 'Файл не сохранён: такой папки нет.',
      folder: 'Файл не сохранён: это имя уже занято папкой или устройством.',
      denied: 'Файл не сохранён: он или его папка доступны только для чтения.',
      locked: 'Файл не сохранён: он занят другой программой или защищён системой.',
      blocked: 'Файл не сохранён: на месте его папки лежит другой файл.',
      full: 'Файл не сохранён: на диске нет места.',
      name: 'Файл не сохранён: система не принимает такое имя.',
      other: `Файл не сохранён: система сообщила об ошибке (${reason}).`,
    })[fault],
  'file.tooLarge': ({ megabytes }) => `Файл больше допустимых ${megabytes} МБ.`,
  'file.damaged': ({ how }) =>
    ({
      empty: 'Файл повреждён: он пуст.',
      blank: 'Файл повреждён: в нём одни нулевые байты.',
      syntax: 'Файл повреждён: он обрывается или нарушает формат JSON.',
      encoding: 'Файл повреждён или записан в неизвестной кодировке. Сохраните его в UTF-8.',
    })[how],
  'file.badLine': ({ line }) => `Файл повреждён: в строке ${line} нарушен формат JSON.`,
  'file.foreign': () => 'Это не ферма, не лог битвы, не список героев и не застава «Триптиха».',
  'file.otherGame': ({ found, wanted }) => `Это ${CONTENTS[found]}, а не ${CONTENTS[wanted]}.`,
  'file.newer': ({ version }) =>
    `Файл создан более новой версией «Триптиха» (версия формата ${version}). Обновите приложение, чтобы открыть его.`,
  'file.wouldReplace': ({ game, isNewer }) =>
    `Файл не сохранён: под этим именем хранится ${CONTENTS[game]}${isNewer ? ' из более новой версии «Триптиха»' : ''}. Выберите другое имя или добавьте --force.`,
  'file.noBackup': () =>
    'Файл не сохранён: не удалось сделать резервную копию прежнего сохранения. Выберите другое имя или добавьте --force.',
  'file.badField': ({ field, found, fault }) => fieldFault(field, fault, found),
};
