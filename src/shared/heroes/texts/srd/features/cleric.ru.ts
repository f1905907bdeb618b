import type { CLERIC } from '../../../srd/classes/cleric';
import type { Entry } from '../entry';

const channelDivinity = (uses: string): Entry => ({
  name: 'Божественный канал',
  summary: `Питает Изгнание нежити или эффект домена; Сл — как у ваших заклинаний. Применений до короткого или продолжительного отдыха: ${uses}.`,
});

const destroyUndead = (rating: string): Entry => ({
  name: 'Уничтожение нежити',
  summary: `Нежить, не устоявшая перед Изгнанием, гибнет, если её опасность не выше ${rating}.`,
});

const domainSpells: Entry = {
  name: 'Заклинания домена',
  summary:
    'Домен даёт по два заклинания на уровнях 1, 3, 5, 7 и 9. Они всегда подготовлены и идут сверх лимита.',
};

// prettier-ignore
export const clericRu: Record<keyof typeof CLERIC.features, Entry> = {
  'spellcasting-cleric': { name: 'Использование заклинаний', summary: 'После продолжительного отдыха вы возвращаете ячейки и готовите заклинания жреца: ваш уровень + модификатор Мудрости (минимум 1). Вы творите их от Мудрости; подготовленные ритуалы — и без ячейки, на 10 минут дольше. Фокусировка — священный символ.' },
  'divine-domain': { name: 'Божественный домен', summary: 'Выберите домен своего божества. Он даёт заклинания, а также умения на уровнях 1, 2, 6, 8 и 17.' },
  'channel-divinity-1-rest': channelDivinity('1 (2 с 6-го уровня)'),
  'channel-divinity-turn-undead': { name: 'Божественный канал: Изгнание нежити', summary: 'Действием: нежить в пределах 30 футов, которая видит или слышит вас, совершает спасбросок Мудрости и при провале бежит от вас 1 минуту или пока не получит урон. Она лишена реакций и может лишь совершать Рывок, вырываться или, если бежать некуда, уклоняться.' },
  'destroy-undead-cr-1-2-or-below': destroyUndead('1/2 (1 с 8-го уровня)'),
  'channel-divinity-2-rest': channelDivinity('2 (3 с 18-го уровня)'),
  'destroy-undead-cr-1-or-below': destroyUndead('1 (2 с 11-го уровня)'),
  'divine-intervention': { name: 'Божественное вмешательство', summary: 'Действием воззовите к божеству и бросьте 1к100. Если выпало не больше вашего уровня, оно поможет (как — решает мастер), и просить снова нельзя 7 дней. Иначе можно повторить после продолжительного отдыха.' },
  'destroy-undead-cr-2-or-below': destroyUndead('2 (3 с 14-го уровня)'),
  'destroy-undead-cr-3-or-below': destroyUndead('3 (4 с 17-го уровня)'),
  'destroy-undead-cr-4-or-below': destroyUndead('4'),
  'channel-divinity-3-rest': channelDivinity('3'),
  'divine-intervention-improvement': { name: 'Улучшенное божественное вмешательство', summary: 'Божество откликается на ваш зов без броска.' },
  'bonus-proficiency': { name: 'Бонусное владение', summary: 'Вы владеете тяжёлыми доспехами.' },
  'disciple-of-life': { name: 'Поборник жизни', summary: 'Ваши лечащие заклинания, кроме заговоров, возвращают каждой цели больше хитов: на 2 + уровень заклинания.' },
  'domain-spells-1': domainSpells,
  'channel-divinity-preserve-life': { name: 'Божественный канал: Сохранение жизни', summary: 'Действием разделите хиты (5 × ваш уровень) между существами в пределах 30 футов; каждого можно вылечить не выше половины максимума. Нежить и конструктов не лечит.' },
  'domain-spells-2': domainSpells,
  'domain-spells-3': domainSpells,
  'blessed-healer': { name: 'Благословенный целитель', summary: 'Вылечив другого заклинанием (не заговором), вы и сами восстанавливаете хиты: 2 + уровень заклинания.' },
  'domain-spells-4': domainSpells,
  'divine-strike': { name: 'Божественный удар', summary: 'Раз в свой ход попадание оружием наносит ещё 1к8 урона излучением (2к8 с 14-го уровня).' },
  'domain-spells-5': domainSpells,
  'supreme-healing': { name: 'Высшее исцеление', summary: 'Кости лечения в ваших заклинаниях не бросаются: каждая даёт максимум.' },
};
