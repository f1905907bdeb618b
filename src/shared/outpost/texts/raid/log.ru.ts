import { ru } from '../../../texts/grammar';
import type { logEn } from './log.en';

// A hero's name has no known gender and does not decline, so it is always a subject in the present.
export const logRu: typeof logEn = {
  title: (faction, threat, seed) =>
    `Набег: ${faction.toLowerCase()}, угроза ${threat}. Сид: ${seed}`,
  saveLog: 'Сохранить лог набега',
  fileName: 'Набег',
  abandon: {
    question: 'Бросить этот набег?',
    detail: 'Он не окончен и не сохранится.',
    button: 'Бросить',
  },
  risen: (name) => `Умертвие ${name}`,
  lane: (lane) => `линия ${lane}`,
  field: (crop, lane) => `${crop.toLowerCase()} на линии ${lane}`,
  noCrop: 'стерня',
  steps: { end: 'Закончить раунд', retreat: 'Отступить' },
  round: (round) => `Раунд ${round}`,
  arrives: (name, place) => `${name} появляется на ${place}.`,
  moves: (name, place) => `${name} переходит на ${place}.`,
  isHit: (name, amount, absorbed, hp) =>
    `${name} получает ${amount} урона${absorbed > 0 ? ` (${absorbed} в щит)` : ''}, остаётся ${hp} HP.`,
  heals: (name, amount, hp) => `${name} восстанавливает ${amount} HP, теперь их ${hp}.`,
  falls: (name) => `${name} падает.`,
  rises: (name, hp) => `${name} встаёт с ${hp} HP.`,
  misses: 'Там никого нет.',
  burns: (field) => `Горит поле: ${field}.`,
  grows: (lane, days) =>
    `Урожай на линии ${lane} созреет на ${ru.count(Math.abs(days), 'день', 'дня', 'дней')} ${days > 0 ? 'раньше' : 'позже'}.`,
  statuses: {
    shield: (amount) => `щит ${amount}`,
    privilege: () => 'привилегия',
    curse: () => 'проклятие, привилегии нет',
    disease: () => 'недуг',
    ready: () => 'умение готово',
    mark: (amount) => `метка ×${amount}`,
    root: () => 'пропускает раунд',
    sleep: () => 'спит',
    guard: () => 'в заслоне',
    turn: () => 'удар перенаправлен',
  },
  decisive:
    'Сразите главаря до конца 5-го раунда, и остальные сбегут. Каждый из них на поле ослабляет удары по главарю на 1.',
  endings: {
    beaten: 'Победа: все налётчики сражены.',
    held: 'Победа: поля удержаны, налётчики уходят.',
    routed: 'Победа: главарь пал, остальные бегут.',
    burnt: 'Поражение: сгорели два поля.',
    plundered: 'Поражение: налётчики ушли с добычей.',
    chiefLeft: 'Поражение: их главарь ушёл.',
    overrun: 'Поражение: пал весь отряд.',
    retreated: 'Поражение: отряд отступил и оставил поля.',
  },
  results: { burns: 'сожжёт поле', misses: 'мимо', forestalled: 'не успеет' },
  forecast: {
    falls: (names) => `${names.length > 1 ? 'Падут' : 'Падёт'}: ${ru.list(names)}.`,
    burns: (fields) => `${fields.length > 1 ? 'Сгорят поля' : 'Сгорит поле'}: ${ru.list(fields)}.`,
    quiet: 'Никто не падёт, и ничего не сгорит.',
  },
  reasons: {
    begin: 'Отряд стоит на местах.',
    end: 'Ни один приказ этот раунд уже не улучшит.',
    wins: 'Это приносит победу.',
    stands: 'Так отряду будет легче в следующем раунде.',
    savesField: (lane) => `Это спасает поле на линии ${lane}.`,
    saves: (name) => `Иначе ${name} падёт.`,
    kills: (name) => `Так падёт ${name}.`,
    wears: (name) => `Так ${name} ослабнет.`,
    prepares: (name) => `Это подготовка к следующему приказу: его получит ${name}.`,
    spares: (hp) => `Это сбережёт отряду ${hp} HP.`,
  },
  outcome: {
    burnt: (round, field, by) =>
      `Раунд ${round}: ${by} поджигает поле (${field}), на пути никого нет.`,
    abandoned: (field) => `Брошенное поле сгорает: ${field}.`,
    fell: (round, name, by) => `Раунд ${round}: ${name} падает, удар наносит ${by}.`,
    gotAway: (names) => `${names.length > 1 ? 'Уходят' : 'Уходит'}: ${ru.list(names)}.`,
    score: (stars, score) => `Звёзд: ${stars} из 3. Счёт: ${ru.number(score)}.`,
  },
};
