import type { SpellId } from '../../../srd/spells';
import type { Entry } from '../entry';
import { spellsRu } from '../spells/ru';

/** A spell’s name inside a summary, so that it reads as it does in the list of spells. */
export const spell = (id: SpellId): string => `«${spellsRu[id].name}»`;

/** The features that several classes have. */
// prettier-ignore
export const commonRu = {
  extraAttack: { name: 'Дополнительная атака', summary: 'Действием «Атака» вы атакуете дважды.' },
  evasion: { name: 'Увёртливость', summary: 'Если спасбросок Ловкости уменьшает урон вдвое, при успехе вы не получаете урона, а при провале получаете половину.' },
  uncannyDodge: { name: 'Невероятное уклонение', summary: 'Реакцией уменьшите вдвое урон от атаки, если видите атакующего.' },
  landsStride: { name: 'Тропами земли', summary: 'Немагическая труднопроходимая местность вас не замедляет, обычные растения не мешают и не ранят. Преимущество на спасброски от магических растений, сковывающих движение.' },
  fightingStyle: { name: 'Боевой стиль', summary: 'Выберите манеру боя, в которой вы особенно сильны. Один стиль нельзя взять дважды.' },
  archery: { name: 'Стрельба', summary: '+2 к броскам атаки дальнобойным оружием.' },
  defense: { name: 'Оборона', summary: '+1 к КД, пока вы в доспехе.' },
  dueling: { name: 'Дуэлянт', summary: '+2 к урону рукопашным оружием в одной руке, если другого оружия в руках нет.' },
  greatWeaponFighting: { name: 'Сражение большим оружием', summary: 'Когда вы бьёте двуручным или универсальным оружием с двух рук, выпавшие на костях урона 1 и 2 можно один раз перебросить.' },
  protection: { name: 'Защита', summary: 'Если вы со щитом и видите атакующего, реакцией создайте помеху его атаке по другому существу в пределах 5 футов от вас.' },
  twoWeaponFighting: { name: 'Сражение двумя оружиями', summary: 'К урону от атаки второй рукой добавляется модификатор характеристики.' },
} satisfies Record<string, Entry>;
