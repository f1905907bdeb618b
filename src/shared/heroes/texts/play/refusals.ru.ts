import type { playRefusalsEn } from './refusals.en';

export const playRefusalsRu: typeof playRefusalsEn = {
  'heroes.dead': () => 'Герой мёртв: сначала верните его к жизни.',
  'heroes.notDead': () => 'Этот герой жив.',
  'heroes.dying': () => 'Умирающий не может отдыхать: сначала вылечите или стабилизируйте его.',
  'heroes.notDying': () => 'Спасброски от смерти делает только умирающий.',
  'heroes.helpless': () => 'Герой без сознания или недееспособен и не может действовать.',
  'heroes.unhurt': () => 'Все хиты и так на месте.',
  'heroes.noHitDice': () => 'Кости хитов кончились. Продолжительный отдых вернёт до половины.',
  'heroes.notOnSheet': () => 'На листе этого героя такого нет.',
  'heroes.tooFewUses': ({ left, needed }) =>
    left === 0 ? 'Запас исчерпан до отдыха.' : `Нужно ${needed}, а осталось только ${left}.`,
  'heroes.nothingSpent': () => 'Возвращать нечего: ничего подходящего не потрачено.',
  'heroes.noSlot': ({ level }) => `Ячеек ${level}-го уровня не осталось.`,
  'heroes.noSlots': () => 'Подходящих ячеек не осталось.',
  'heroes.cannotCast': () => 'Так это заклинание сотворить нельзя.',
  'heroes.raging': () => 'В ярости нельзя творить заклинания.',
  'heroes.notRaging': () => 'Это возможно только в ярости.',
  'heroes.alreadyOn': () => 'Это уже действует.',
  'heroes.needsAmount': () => 'Сначала укажите, сколько потратить.',
  'heroes.slotTooHigh': ({ max }) => `Так нельзя получить ячейку выше ${max}-го уровня.`,
  'heroes.overRecovered': ({ asked, budget }) =>
    `Сумма уровней ячеек — ${asked}, а можно не больше ${budget}.`,
  'heroes.noSaveDue': () => 'Спасбросок на концентрацию сейчас не нужен.',
  'heroes.noHit': () => 'Это добавляется к попаданию оружием: сначала сделайте бросок атаки.',
};
