import { GAME_ICON_AUTHORS } from '../credits';
import { desktopRu } from './desktop.ru';
import type { commonEn } from './en';
import { refusalsRu } from './refusals.ru';
import { terminalRu } from './terminal.ru';

export const commonRu: typeof commonEn = {
  appName: 'Триптих',
  games: { battle: 'Битва', farm: 'Ферма', heroes: 'Герои', outpost: 'Застава' },
  refusals: refusalsRu,
  aboutFile: (file, sentence) => `${file}: ${sentence}`,
  ...desktopRu,
  terminal: terminalRu,

  stars: (stars, all) => `Звёзд: ${stars} из ${all}`,
  actions: {
    open: 'Открыть…',
    save: 'Сохранить',
    saveAs: 'Сохранить как…',
    print: 'Печать…',
    cancel: 'Отмена',
    close: 'Закрыть',
    dismiss: 'Скрыть',
  },
  seed: {
    label: 'Сид',
    placeholder: 'случайный',
    hint: 'Любой текст. С тем же сидом игра повторится.',
    padded: (seed) =>
      `В начале или в конце сида «${seed}» стоит пробел, поэтому игра будет не такой, как с сидом «${seed.trim()}».`,
  },
  panels: {
    rules: 'Правила',
    shortcuts: 'Горячие клавиши',
    settings: 'Настройки',
    backups: 'Резервные копии',
    about: 'О программе',
  },
  door: {
    battle: 'Восемь на восемь. Смотрите бой или командуйте отрядом.',
    farm: 'Сейте, растите, продавайте\u00a0— и клочок земли расцветёт.',
    heroes: 'Персонаж для Dungeons & Dragons одним щелчком.',
    outpost: 'Три игры в одной: ваши герои защищают ваши поля.',
  },
  shell: {
    games: 'Игры',
    dropHere: 'Отпустите файл, чтобы открыть ферму, лог битвы, список героев или заставу',
    unsaved: 'Не сохранено в файл',
    everywhere: 'Везде',
    switchGame: 'Перейти к другой игре',
  },
  settings: {
    language: 'Язык',
    theme: 'Тема',
    system: 'Как в системе',
    light: 'Светлая',
    dark: 'Тёмная',
    sound: 'Звук',
    on: 'Включён',
    off: 'Выключен',
    mute: 'Без звука',
  },
  backups: {
    intro:
      '«Триптих» делает копию, когда вы сохраняете игру, начинаете новую или открываете файл, а также по ходу игры.',
    none: 'Резервных копий пока нет.',
    restore: 'Восстановить',
    restored: 'Резервная копия восстановлена.',
  },
  about: {
    tagline: 'Битва, ферма, отряд героев — и застава, где они сходятся.',
    version: (app, electron) => `Версия ${app}, Electron ${electron}`,
    licence: 'Свободная программа под лицензией MIT.',
    credits: [
      `Эмблемы: game-icons.net, авторы ${GAME_ICON_AUTHORS.join(', ')} (CC BY 3.0), цвета изменены.`,
      'Значки управления: Lucide (ISC).',
      'Шрифты: Alegreya и Inter (SIL Open Font License 1.1).',
      'Расы, классы и навыки: SRD 5.1 по данным 5e-bits/5e-database (MIT). Русские названия — неофициальный перевод.',
    ],
  },
};
