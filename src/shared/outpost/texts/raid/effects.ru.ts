import { ru } from '../../../texts/grammar';
import { MARK_BONUS, SLEEP_PER_MIGHT } from '../../raid/effects';
import type { effectsEn } from './effects.en';

// Every verb that names its scope takes the dative, so that any scope can follow it.
export const effectsRu: typeof effectsEn = {
  verbs: {
    damage: (figure, whom) => `наносит ${figure} урона ${whom}`,
    pay: (figure) => `теряет ${figure} HP`,
    heal: (figure, whom) => `возвращает ${figure} HP ${whom}`,
    shield: (figure, whom) => `даёт ${whom} щит на ${figure}`,
    privilege: (_, whom) => `даёт ${whom} привилегию (следующий удар ×1,5)`,
    curse: () => 'лишает цель привилегии',
    disease: (_, whom) => `посылает ${whom} недуг (следующий удар ×0,5)`,
    ready: (_, whom) => `возвращает ${whom} умение`,
    mark: (figure, whom) =>
      `ставит ${whom} метку: +${MARK_BONUS} к урону на ${ru.count(figure, 'удар', 'удара', 'ударов')}`,
    root: (_, whom) => `не даёт ${whom} действовать в этом раунде`,
    sleep: (_, whom) => `навевает ${whom} сон на этот раунд и следующий`,
    guard: (figure) => `в этом раунде принимает удары за соседей, каждый на ${figure} слабее`,
    shove: () => 'толкает цель на соседнюю линию вместе с её ударом',
    turn: () => 'направляет удар цели на другого налётчика',
    grow: (days) =>
      `урожай на линии созреет на ${ru.count(Math.abs(days), 'день', 'дня', 'дней')} ${days > 0 ? 'раньше' : 'позже'}`,
    summon: () => 'призывает мертвеца',
  },
  scopes: {
    target: 'цели',
    attacker: 'обидчику',
    self: 'себе',
    lane: 'всем на линии цели',
    beside: 'соседям цели',
    ahead: 'первому врагу на своей линии',
    frontRow: 'переднему ряду врага',
    foes: 'всем врагам',
    neighbours: 'соседям',
    friends: 'всему отряду',
  },
  conditions: {
    killed: 'если цель сражена,',
    windingUp: 'если цель замахивается, ещё раз',
    friend: 'если цель — союзник,',
    foe: 'если цель — налётчик,',
  },
  triggers: {
    start: 'В начале боя',
    round: 'Каждый раунд',
    attack: 'Атакуя,',
    ability: 'Применяя умение,',
    move: 'После перехода',
    kill: 'Сразив врага,',
    struck: 'Получив удар,',
    fall: 'Пав в бою,',
  },
  stats: {
    hp: (figure) => `${ru.signed(figure)} HP`,
    attack: (figure) => `${ru.signed(figure)} к атаке`,
    might: (figure) => `${ru.signed(figure)} к мощи`,
    rest: (figure) =>
      `перезарядка умения на ${ru.count(Math.abs(figure), 'раунд', 'раунда', 'раундов')} ${figure < 0 ? 'короче' : 'дольше'}`,
    armour: (figure) =>
      `получает на ${Math.abs(figure)} ${figure > 0 ? 'меньше' : 'больше'} урона от каждого удара`,
    cover: (figure) => `каждый союзник на поле ослабляет удары по нему на ${figure}`,
    risesWith: (figure) => `один раз встаёт с ${figure} HP`,
  },
  aims: {
    melee: () => 'первый налётчик на своей или соседней линии, только из переднего ряда',
    ranged: () => 'любой налётчик на своей или соседней линии',
    anyRaider: () => 'любой налётчик',
    ahead: () => 'первый налётчик на своей линии',
    unwary: () => 'налётчик в заднем ряду или тот, кто замахивается',
    drowsy: (might) =>
      `налётчик, у которого не больше ${might ? might * SLEEP_PER_MIGHT : `${SLEEP_PER_MIGHT} × мощь`} HP`,
    striking: () => 'налётчик, готовый ударить по месту или линии, если он не один',
    self: () => 'сам боец',
    ally: () => 'союзник',
    hurtOrUndead: () => 'раненый защитник или нежить',
  },
  target: (aim) => `Цель: ${aim}`,
  newReach: (aim) => `цель атаки — ${aim}`,
  newAim: (aim) => `цель умения — ${aim}`,
};
