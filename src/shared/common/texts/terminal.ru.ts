import type { terminalEn } from './terminal.en';

export const terminalRu: typeof terminalEn = {
  description: 'Три игры в одной. Без команды или с файлом сохранения открывает окно.',
  helpWords: {
    'Usage:': 'Вызов:',
    'Arguments:': 'Аргументы:',
    'Options:': 'Флаги:',
    'Global Options:': 'Общие флаги:',
    'Commands:': 'Команды:',
    '[options]': '[флаги]',
    '[command]': '[команда]',
  },
  flags: {
    lang: 'язык (по умолчанию как в системе)',
    help: 'показать эту справку',
    version: 'показать версию',
    seed: 'любой текст от 1 до 64 символов; с тем же сидом игра повторится',
    format: 'формат вывода',
    out: 'файл для записи; без --format формат выбирается по расширению',
    force: 'записать даже поверх сохранения другого вида или более новой версии',
  },
  oneOf: (description, choices) => `${description}: ${choices.join(', ')}`,
  byDefault: (description, value) => `${description} (по умолчанию ${value})`,
  unknownFlag: (flag) => `Флага ${flag} нет.`,
  unknownCommand: (command) => `Нет ни команды, ни файла «${command}».`,
  flagNeedsValue: (flag) => `После флага ${flag} нужно значение.`,
  missingArgument: (name) => `Не хватает аргумента ${name}.`,
  tooManyArguments: 'Слишком много аргументов. Значение с пробелами возьмите в кавычки.',
  wrongCall: 'Эти аргументы несовместимы.',
  didYouMean: (suggestion) => `Возможно, имелось в виду ${suggestion}?`,
  seeHelp: 'Справку покажет флаг --help.',
  savedTo: (path) => `Сохранено: ${path}`,
  backedUpAs: (path) => `Прежнее сохранение осталось в файле ${path}`,
  cannotWriteType: (extension, known) =>
    `Эта команда не создаёт файлы .${extension}. Возможные расширения: .${known.join(', .')}.`,
  freshSeed: (seed) => `Сид: ${seed}`,
  noDisplay: 'Дисплея нет, поэтому «Триптих» запускается в терминале.',
  noElectron:
    'Для окна нужен Electron: установите его рядом с «Триптихом» командой «npm install electron». А пока можно играть здесь.',
  menu: { prompt: 'Выберите игру: ', quit: 'Выйти' },
};
