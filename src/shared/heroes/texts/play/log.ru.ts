import { ru } from '../../../texts/grammar';
import type { logEn } from './log.en';

const points = (amount: number): string => ru.count(amount, 'хит', 'хита', 'хитов');
const temporary = (amount: number): string =>
  ru.count(amount, 'временный хит', 'временных хита', 'временных хитов');
const levels = (amount: number): string => `ячейки с суммой уровней до ${amount}`;

export const logRu: typeof logEn = {
  notes: {
    immune: ({ of, amount }) => `Иммунитет (${of}): урон ${amount} не проходит`,
    resisted: ({ of, amount }) => `Сопротивление (${of}): урон ${amount} делится пополам`,
    halved: ({ amount }) => `Урон ${amount} делится пополам`,
    absorbed: ({ amount }) => `Временные хиты поглощают ${amount}`,
    lost: ({ amount }) => `Теряет ${points(amount)}`,
    healed: ({ amount }) =>
      amount > 0 ? `Восстанавливает ${points(amount)}` : 'Хитов не прибавилось',
    temporary: ({ amount }) => (amount > 0 ? temporary(amount) : 'Временные хиты пропадают'),
    keptTemporary: ({ amount }) => `Временные хиты не складываются: их по-прежнему ${amount}`,
    raised: ({ amount }) => `Максимум растёт на ${amount}`,
    down: () => 'Падает без сознания',
    stoodFirm: ({ of }) => `${of}: остаётся на ногах с 1 хитом`,
    failures: ({ amount }) => `Провалов: ${amount} из 3`,
    successes: ({ amount }) => `Успехов: ${amount} из 3`,
    stable: () => 'Состояние стабильно',
    awake: () => 'Приходит в себя',
    massive: () => 'Такой урон убивает на месте',
    dead: () => 'Погибает',
    concentrating: ({ of }) => `Концентрация: «${of}»`,
    concentrationSave: ({ of, amount }) =>
      `Нужен спасбросок на концентрацию («${of}»), Сл\u00a0${amount}`,
    concentrationKept: ({ of }) => `Концентрация сохранена: «${of}»`,
    concentrationEnded: ({ of }) => `Концентрация прервана: «${of}»`,
    began: ({ of }) => `Действует: «${of}»`,
    ended: ({ of }) => `Больше не действует: «${of}»`,
    exhaustion: ({ amount }) =>
      amount > 0 ? `Истощение ${amount}-й степени` : 'Истощение проходит',
    ritual: () => 'Ритуал: на 10 минут дольше, зато без ячейки',
    targetSaves: ({ save, amount }) => `${save}, Сл\u00a0${amount}`,
    difficulty: ({ amount }) => `Сл спасброска: ${amount}`,
    number: ({ number }) => number,
    spent: ({ of, level, amount }) =>
      level ? `Потрачена ячейка ${level}-го уровня` : `${of}: −${amount}`,
    regained: ({ of, amount }) => `${of}: +${amount}`,
    slotsRegained: ({ level, amount }) => `Ячейки ${level}-го уровня: +${amount}`,
    hitDiceRegained: ({ amount }) => `Кости хитов: +${amount}`,
    nothingRegained: () => 'Ячеек и умений этот отдых не вернул',
    shot: ({ of, amount }) => `${of}: осталось ${amount}`,
    noAmmunition: ({ of }) => `${of}: запас кончился`,
  },
  numbers: {
    rage: (amount) => `+${amount} к урону`,
    'channel-divinity-preserve-life': (amount) => `${points(amount)} на всех`,
    'channel-divinity-sacred-weapon': (amount) => `+${amount} к атаке`,
    'dark-ones-blessing': temporary,
    'slow-fall': (amount) => `урон меньше на ${amount}`,
    'wholeness-of-body': points,
    survivor: points,
    'arcane-recovery': levels,
    'natural-recovery': levels,
  },
  deeds: {
    damage: 'Урон',
    healing: 'Лечение',
    change: 'Состояние',
    shortRest: 'Короткий отдых',
    longRest: 'Продолжительный отдых',
  },
  atLevel: (name, level) => `${name}, ${level}-й\u00a0уровень`,
  rolls: {
    check: 'проверка',
    save: 'спасбросок',
    attack: 'атака',
    damage: 'урон',
    healing: 'лечение',
    temporary: 'временные хиты',
    maximum: 'к максимуму',
    other: 'итог',
  },
  outcomes: { critical: 'Крит!', fumble: 'Единица', success: 'Успех', failure: 'Провал' },
  causes: {
    advantage: 'преимущество',
    disadvantage: 'помеха',
    fails: 'заведомый провал',
    reroll: 'переброс',
    maximum: 'наибольшие значения',
  },
  allDamage: 'Всего урона',
};
