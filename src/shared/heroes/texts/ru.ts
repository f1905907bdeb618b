import { ru } from '../../texts/grammar';
import { chanceIn } from './chance';
import type { heroesEn } from './en';
import { helpRu } from './help.ru';
import { lookRu } from './look.ru';
import { refusalsRu } from './refusals.ru';
import { termsRu } from './terms.ru';

export const heroesRu: typeof heroesEn = {
  refusals: refusalsRu,
  help: helpRu,
  look: lookRu,
  ...termsRu,

  modes: { label: 'Показать', hero: 'Герой', party: 'Отряд' },
  tabs: { label: 'Герой', dice: 'Кубики', character: 'Персонаж' },
  undo: 'Отменить',
  welcome: {
    hero: {
      title: 'Кто же это будет?',
      text: 'Бросьте 24 кубика и познакомьтесь со своим героем. Добавьте расу и класс — и лист можно печатать.',
    },
    party: {
      title: 'В подземелье не ходят поодиночке',
      text: 'Один бросок — и с вами защитник, лекарь, разведчик и заклинатель. Закрепите тех, кто понравился, и бросьте ещё раз.',
    },
  },
  roll: {
    method: 'Способ',
    dice: 'Ваши 24 кубика',
    roll: 'Бросить кубики',
    create: 'Создать героя',
    rolled: (name, scores, hitpoints) => `${name}: ${scores}. Хитпоинты: ${hitpoints}.`,
  },
  houseRules: {
    title: 'Домашние правила',
    intro:
      'Кубики бросаются заново, пока шесть значений (без расовых бонусов) не подойдут под все условия.',
    minTotal: 'Сумма не меньше',
    maxTotal: 'Сумма не больше',
    count: 'Хотя бы столько значений…',
    score: '…не ниже, чем',
    any: 'неважно',
    chance: (chance) => chanceIn(ru, chance),
    pass: (method) => `бросков ${method} подходит`,
    clear: 'Сбросить',
    apply: 'Применить',
  },
  table: {
    dice: (dice, dropped) =>
      `Кубики: ${dice.join(', ')}${dropped ? `; отброшен кубик ${dropped}` : ''}`,
    score: (ability, score) => `${ability} ${score}`,
    swapHint: 'Чтобы поменять местами, перетащите, нажмите ↑ или ↓ либо щёлкните два значения.',
    swapped: (one, other) => `${one} и ${other} поменялись значениями.`,
    orHigher: (score, chance) => `${score}+: ${chanceIn(ru, chance)}`,
    orHigherHint: (score, chance, method) =>
      `В ${chanceIn(ru, chance)} бросков ${method} выпадает ${score} или больше`,
    raise: (ability) => `Повысить: ${ability}`,
    lower: (ability) => `Понизить: ${ability}`,
    pointsLeft: (left) => `Осталось ${ru.count(left, 'очко', 'очка', 'очков')}`,
    reroll: 'Перебросить',
    rerollHint: 'Новые кубики для того же героя',
    suits: 'Подходящие классы',
    arrange: 'Расставить под класс',
  },
  form: {
    name: 'Имя',
    drawName: 'Другое имя',
    none: 'Нет',
    backgroundName: 'Её название',
    choices: {
      bonuses: 'Расовые бонусы +1',
      backgroundSkills: 'Навыки предыстории',
      classSkills: 'Навыки класса',
      raceSkills: 'Навыки расы',
    },
    join: 'Взять в отряд',
    leave: 'Убрать из отряда',
  },
  party: {
    size: 'Героев',
    spread: 'Разброс',
    spreadHint: 'На сколько могут различаться суммы двух героев',
    roll: 'Собрать отряд',
    rolled: (members) => `Отряд: ${members}.`,
    lock: (name) => `Закрепить: ${name}`,
    openSheet: 'Открыть лист',
    locked: 'Место закреплено',
    member: 'В отряде',
    advice:
      'Новый бросок заменит всех, кто не закреплён. Созданные или изменённые вами останутся в списке.',
    disband: 'Распустить',
    disbandHint: 'Герои останутся в списке',
    hitpoints: 'Хиты',
    armorClass: 'КД',
  },
  roster: {
    title: 'Список',
    empty: 'Здесь будут храниться все ваши герои.',
    delete: 'Удалить героя',
    deleted: (name) => `Герой удалён: ${name}`,
    restore: 'Вернуть',
    plain: 'Без расы и класса',
    summary: (count, newest) =>
      ru.count(count, 'герой', 'героя', 'героев') + (newest ? `, последний — ${newest}` : ''),
  },
  exports: {
    title: 'Экспорт',
    hero: 'Экспорт героя',
    party: 'Экспорт отряда',
    roster: 'Экспорт всего списка',
    pdf: (paper) => `PDF, ${paper}…`,
    md: 'Markdown…',
    csv: 'CSV…',
    json: 'JSON…',
    printing: (sheets) => `Готовим ${ru.count(sheets, 'лист', 'листа', 'листов')}…`,
    copy: 'Скопировать как текст',
    copied: 'Текст скопирован.',
  },
  sheet: {
    title: 'Лист персонажа',
    race: 'Раса',
    class: 'Класс',
    background: 'Предыстория',
    level: 'Уровень',
    size: 'Размер',
    hitDie: 'Кость хитов',
    ability: 'Характеристика',
    score: 'Значение',
    modifier: 'Модификатор',
    dice: 'Кубики',
    hitpoints: 'Хитпоинты',
    armorClass: 'Класс доспеха',
    initiative: 'Инициатива',
    speed: 'Скорость',
    feet: (feet) => `${feet} фт`,
    proficiencyBonus: 'Бонус мастерства',
    passivePerception: 'Пассивное восприятие',
    savingThrows: 'Спасброски',
    skills: 'Навыки',
    proficient: 'владение',
    tallies: { hitpoints: 'Текущие хитпоинты', coins: 'Монеты' },
    boxes: {
      attacks: 'Атаки',
      equipment: 'Снаряжение',
      spells: 'Заклинания',
      features: 'Умения и заметки',
    },
    total: (total) => `Сумма ${total}`,
    amongLowest: 'среди 1\u00a0% худших бросков',
    betterThan: (percent) => `лучше, чем ${percent}\u00a0% бросков`,
    seed: (seed) => `сид «${seed}»`,
    credit:
      'Игровые данные — из 5e-bits/5e-database (MIT). Русские названия — неофициальный перевод.',
  },
  terminal: {
    description: 'создать героев для Dungeons & Dragons',
    count: 'сколько героев, не больше 100 000',
    method: 'кубики для каждого значения (по умолчанию 4d6 без меньшего)',
    dice: '24 кубика с настоящего стола, через запятую или пробел',
    race: 'раса, идентификатор или название',
    class: 'класс, идентификатор или название',
    level: 'создать готовых персонажей этого уровня, от 1 до 20',
    tooManyToOpen: (max) =>
      `В окне этот файл не откроется: в списке может быть не больше ${ru.count(max, 'героя', 'героев', 'героев')}.`,
    clashesWithDice: (flag) =>
      `Флаг --dice задаёт все 24 кубика одного героя и не сочетается с ${flag}.`,
  },
};
