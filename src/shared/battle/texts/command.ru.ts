import { capitalize } from '../../texts/grammar';
import type { Spell } from '../races';
import type { commandEn } from './command.en';
import { accusative, namesRu } from './names.ru';

const { unitName } = namesRu;

/** Every unit's genitive is the same as its accusative. */
const SPELL_GAINS: Record<Spell, (target: string, worth: string) => string> = {
  buff: (target, worth) => `Улучшение усилит следующий удар ${target} на ${worth}`,
  curse: (target, worth) => `Проклятие ослабит следующий удар ${target} на ${worth}`,
  disease: (target, worth) => `Недуг ослабит следующий удар ${target} на ${worth}`,
};

export const commandRu: typeof commandEn = {
  title: 'Приказы',
  yourMove: 'Ваш ход',
  ability: 'Умение',
  kills: 'убьёт',
  toMove: 'ещё не ходил',
  hitsFor: (damage) => `бьёт на ${damage}`,
  scope: 'Срок приказа',
  scopes: { stands: 'До отмены', once: 'На один ход' },
  scopeHints: {
    stands: 'Отряд действует сам, пока не понадобится ваше решение.',
    once: 'Каждый персонаж ждёт отдельного приказа.',
  },
  pick: {
    attack: 'Выберите противника.',
    buff: 'Выберите союзника: его следующий удар станет сильнее.',
    curse: 'Выберите привилегированного противника: он лишится улучшения.',
    disease: 'Выберите противника: его следующий удар станет слабее.',
  },
  allWillStrike: 'Все будут бить его, пока он не падёт.',
  willRepeat: 'И так каждый раунд.',
  allStrike: (target) => `Все бьют ${accusative(target)}.`,
  goesOn: 'Битва продолжается.',
  lookingBack: 'Это прошлые ходы. Сделанного не вернуть.',
  playOn: 'Продолжить',
  halt: 'Отставить',
  haltHint: 'Отменить действующие приказы: следующий ваш персонаж будет ждать нового (Esc).',
  nothingToHalt: 'Следующий ваш персонаж и так будет ждать приказа.',
  halted: 'Приказы отменены.',
  hint: 'Подсказка',
  reasons: {
    last: (target) => `Остался только ${unitName(target)}.`,
    kill: (target, threat) =>
      `Этот удар убьёт ${accusative(target)}, а он обходится вам в ${threat} HP за раунд.`,
    striker: (target, threat, hp) =>
      `${capitalize(unitName(target))} наносит ${threat} урона за раунд, а у него самого ${hp} HP: выгоднее цели нет.`,
    caster: (target, threat, hp) =>
      `Чары ${accusative(target)} обходятся вам в ${threat} HP за раунд, а у него самого ${hp} HP: выгоднее цели нет.`,
    spare: (target, spared) =>
      `${capitalize(accusative(spared))} добьёт союзник послабее, а этот удар лучше потратить на ${accusative(target)}.`,
    spell: (spell, target, worth, instead) =>
      `${SPELL_GAINS[spell](accusative(target), worth)}${instead ? `, а атака нанесла бы ${instead}` : ''}.`,
  },
  settled: {
    won: 'Победа у вас в руках: её принесут даже приказы наугад.',
    lost: 'Битва почти наверняка проиграна: не спасут и подсказки.',
  },
  finish: 'Доиграть за меня',
  finishWon: 'Добить',
  keepsRecord: 'Победа уже ваша, поэтому она пойдёт в рекорды.',
  noRecord: 'Битва, доигранная за вас, в рекорды не идёт.',
  yield: 'Сдаться',
  yieldHint: 'Закончить битву поражением. Её лог сохранится.',
  abandon: 'Бросить битву, в которой вы командуете?',
  abandonDetail: 'Она не окончена, поэтому её лог не сохранится.',
  abandonButton: 'Бросить',
};
