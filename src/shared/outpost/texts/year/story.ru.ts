import { ru } from '../../../texts/grammar';
import type { storyEn } from './story.en';

// A hero's name has no known gender and does not decline, so it is always a subject in the present.
export const storyRu: typeof storyEn = {
  title: (site, difficulty, seed) =>
    `Год на заставе: ${site}, сложность ${difficulty}. Сид: ${seed}`,
  fileName: 'Летопись',
  saveChronicle: 'Сохранить летопись',
  summary: (day, hope, heroes) =>
    `День ${day}, надежда ${hope}, ${ru.count(heroes, 'герой', 'героя', 'героев')}`,
  day: (day) => `День ${day}`,
  total: (score) => `Счёт: ${ru.number(score)}`,
  living: 'Живые',
  dead: 'Погибшие',
  deeds: (level, raids, kills, wounds) =>
    `уровень ${level}; ${ru.count(raids, 'набег', 'набега', 'набегов')}, ${ru.count(kills, 'сражённый враг', 'сражённых врага', 'сражённых врагов')}, ${ru.count(wounds, 'рана', 'раны', 'ран')}`,
  // A race of two words takes a comma: «эльф-следопыт», but «высший эльф, следопыт».
  calling: (race, calling) => `${race}${race.includes(' ') ? ', ' : '-'}${calling}`,
  kept: (count) => `Героев добавлено в ваш список: ${count}.`,
  enemy: (faction, chief) => (chief ? `${faction}, во главе — ${chief.toLowerCase()}` : faction),
  hope: (change) => `Надежда ${ru.signed(change)}.`,
  events: {
    sown: (field, crop) => `Поле ${field} засеяно: ${crop}.`,
    harvest: (field, crop, gain) => `Урожай с поля ${field} (${crop}): ${gain}.`,
    produce: (animal, gain) => `${animal}: ${gain}.`,
    meal: (food) => `Съедено: ${food}.`,
    hunger: 'Застава ложится спать голодной.',
    cleared: (field) => `Поле ${field} расчищено.`,
    bought: (what) => `Покупка: ${what}.`,
    built: (building) => `Новая постройка: ${building}.`,
    trapSet: (trap, lane) => `${trap} поставлены на линии ${lane}.`,
    guests: 'В таверне новые лица.',
    scouts: (enemy) => `Разведчики вернулись. ${enemy}.`,
    joined: (name, calling) => `${name}, ${calling}, приходит на заставу.`,
    left: (name) => `${name} покидает заставу.`,
    healed: (name) => `${name} снова в строю.`,
    equipped: (name, gear) => `${name} получает ${gear}.`,
    learned: (name, level, upgrade) => `${name} достигает уровня ${level}: ${upgrade}.`,
    relic: (relic) => `Трофей: ${relic}.`,
    raid: (enemy) => `Набег: ${enemy}.`,
    burnt: (field, crop) => (crop ? `Сгорает поле ${field}: ${crop}.` : `Поле ${field} опалено.`),
    wounded: (name, by) => `${name} получает рану${by ? `, удар наносит ${by}` : ''}.`,
    died: (name, by) =>
      `${name} погибает${by ? `, удар наносит ${by}` : ''}. У края поля вырастает могила.`,
    slewChief: (name, chief) => `${name} наносит последний удар, и ${chief} падает.`,
  },
  raidEndings: {
    beaten: 'Домой не уходит никто.',
    held: 'Поля удержаны.',
    routed: 'Главарь падает, и остальные бегут.',
    burnt: 'Враг прорывается к полям.',
    plundered: 'Враг уходит с добычей.',
    chiefLeft: 'Главарю удаётся уйти.',
    overrun: 'Отряд разбит.',
    retreated: 'Отряд отходит и оставляет поля врагу.',
  },
  endings: {
    won: 'Последний главарь повержен, и застава встречает весну.',
    despair: 'Надежды больше нет. Люди грузят телеги и уходят.',
    lastChief: 'Последний главарь устоял, и застава пала.',
  },
  warnings: {
    hunger: (day, short) =>
      `Если ничего не менять, еда кончится на ${day}-й день; нехватка до конца года — ${short}. Каждый голодный день отнимает 1 очко надежды.`,
    mortal: (name, hope) =>
      `${name} пойдёт в бой с раной и погибнет, если падёт снова. Смерть отнимает ${ru.count(hope, 'очко', 'очка', 'очков')} надежды.`,
    lastHope: (hope) => `Надежды осталось ${hope}: один неудачный набег может стать последним.`,
    lastChief:
      'Последний набег: сразите главаря за пять раундов, иначе год проигран. Пожары отнимут лишь надежду.',
  },
  moves: {
    next: 'Дальше',
    wait: 'Переждать день',
    sow: (field, crop) => `Поле ${field}: ${crop}`,
    clear: (lane) => `Расчистить поле на линии ${lane}`,
    buy: (animal) => `Покупка: ${animal}`,
    build: (building) => `Постройка: ${building}`,
    provision: 'Купить мешок еды',
    hire: (calling) => `Наём: ${calling}`,
    dismiss: (calling) => `Пусть ${calling} уходит`,
    equip: (calling, gear) => `Пусть ${calling} получит ${gear}`,
    heal: (calling) => `Пусть ${calling} залечит рану мазью`,
    rest: (calling) => `Пусть ${calling} пропустит набег`,
    send: (calling) => `Пусть ${calling} встанет в строй`,
    militia: (number, role) => `Ополченец ${number}: ${role}`,
    trap: (lane, trap) => `Поставить ${trap} на линии ${lane}`,
    take: (relic) => `Трофей: ${relic}`,
    learn: (calling, upgrade) => `Пусть ${calling} освоит приём «${upgrade}»`,
  },
  whys: {
    relic: 'Самое полезное из предложенного.',
    upgrade: 'Из двух приёмов этот сильнее.',
    food: 'Иначе еда кончится.',
    winter: 'Зимой ничего не растёт, а запасов на неё пока не хватает.',
    gold: 'Еды достаточно, так что это поле может приносить золото.',
    salves: 'Мази возвращают раненого героя в строй.',
    pays: 'Это ещё успеет окупиться.',
    strength: 'Набеги всё сильнее, и отряду нельзя отставать.',
    wound: 'Раненый герой погибнет, если падёт снова.',
    scouts: 'По словам разведчиков, на эту линию идёт много врагов.',
    ready: 'Больше сегодня делать нечего.',
  },
};
