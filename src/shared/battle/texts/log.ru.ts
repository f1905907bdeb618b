import { ru } from '../../texts/grammar';
import type { Ability } from '../races';
import type { logEn } from './log.en';
import { accusative, OF_RACE } from './names.ru';

/** Each takes its target in the accusative. */
const DEEDS: Record<Ability, string> = {
  buff: 'накладывает улучшение на',
  curse: 'проклинает',
  disease: 'насылает недуг на',
  attack: 'атакует',
  blade: 'ранит клинком',
  bow: 'стреляет из лука в',
  club: 'бьёт дубиной',
  crossbow: 'стреляет из арбалета в',
  magic: 'поражает магией',
  melee: 'бьёт врукопашную',
  spear: 'колет копьём',
  sword: 'рубит мечом',
};

const OPPONENTS = { random: 'ходил наугад', clever: 'играл на победу' };

export const logRu: typeof logEn = {
  round: (round) => `Раунд ${round}`,
  deed: (ability, target) => `${DEEDS[ability]} ${accusative(target)}`,
  waits: 'пропускает ход',
  damage: (blow) => `урон ${blow}`,
  hpLeft: (hp) => `осталось ${hp} HP`,
  killed: 'убит, осталось 0 HP',
  spellEffects: {
    buff: 'теперь он привилегированный',
    curse: 'улучшение снято',
    disease: 'ослаблен на один ход',
  },
  wins: (race) => `Победа ${OF_RACE[race]}`,
  yields: (race) => `Отряд ${OF_RACE[race]} сдаётся.`,
  draw: 'Ничья',
  summary: (rounds, moves, survivors) =>
    `${ru.count(rounds, 'раунд', 'раунда', 'раундов')}, ${ru.count(moves, 'ход', 'хода', 'ходов')}, ${ru.count(survivors, 'выживший', 'выживших', 'выживших')}.`,
  commanded: (race, opponent) =>
    `Отрядом ${OF_RACE[race]} командовал игрок; противник ${OPPONENTS[opponent]}.`,
  editedRules: 'Изменённые правила',
};
