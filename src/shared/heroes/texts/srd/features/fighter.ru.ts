import type { FIGHTER } from '../../../srd/classes/fighter';
import type { Entry } from '../entry';
import { commonRu } from './common.ru';

const actionSurge = (uses: string): Entry => ({
  name: 'Всплеск действий',
  summary: `Совершите в свой ход ещё одно действие. Применений до короткого или продолжительного отдыха: ${uses}.`,
});

const extraAttack = (attacks: string): Entry => ({
  name: 'Дополнительная атака',
  summary: `Действием «Атака» вы совершаете ${attacks}.`,
});

const indomitable = (uses: string): Entry => ({
  name: 'Упорный',
  summary: `Перебросьте проваленный спасбросок; новый результат окончателен. Применений до продолжительного отдыха: ${uses}.`,
});

// prettier-ignore
export const fighterRu: Record<keyof typeof FIGHTER.features, Entry> = {
  'fighter-fighting-style': commonRu.fightingStyle,
  'second-wind': { name: 'Второе дыхание', summary: 'Бонусным действием восстановите хиты: 1к10 + ваш уровень. Один раз до короткого или продолжительного отдыха.' },
  'action-surge-1-use': actionSurge('1 (2 с 17-го уровня)'),
  'martial-archetype': { name: 'Воинский архетип', summary: 'Выберите архетип. Он даёт умения на уровнях 3, 7, 10, 15 и 18.' },
  'extra-attack-1': extraAttack('2 атаки (3 с 11-го уровня)'),
  'indomitable-1-use': indomitable('1 (2 с 13-го уровня)'),
  'extra-attack-2': extraAttack('3 атаки (4 на 20-м уровне)'),
  'indomitable-2-uses': indomitable('2 (3 с 17-го уровня)'),
  'action-surge-2-uses': actionSurge('2, но в разные ходы'),
  'indomitable-3-uses': indomitable('3'),
  'extra-attack-3': extraAttack('4 атаки'),
  'improved-critical': { name: 'Улучшенные критические попадания', summary: 'Атака оружием даёт критическое попадание, если выпало 19 или 20.' },
  'remarkable-athlete': { name: 'Выдающийся атлет', summary: 'К проверкам Силы, Ловкости и Телосложения без владения добавляется половина бонуса мастерства с округлением вверх. Прыжок в длину с разбега дальше на число футов, равное модификатору Силы.' },
  'additional-fighting-style': { name: 'Дополнительный боевой стиль', summary: 'Вы осваиваете второй боевой стиль.' },
  'superior-critical': { name: 'Превосходные критические попадания', summary: 'Атака оружием даёт критическое попадание, если выпало 18, 19 или 20.' },
  survivor: { name: 'Уцелевший', summary: 'Если в начале хода у вас не больше половины хитов, но не 0, восстановите хиты: 5 + модификатор Телосложения.' },
  'fighter-fighting-style-archery': commonRu.archery,
  'fighter-fighting-style-defense': commonRu.defense,
  'fighter-fighting-style-dueling': commonRu.dueling,
  'fighter-fighting-style-great-weapon-fighting': commonRu.greatWeaponFighting,
  'fighter-fighting-style-protection': commonRu.protection,
  'fighter-fighting-style-two-weapon-fighting': commonRu.twoWeaponFighting,
};
