import type { DRUID } from '../../../srd/classes/druid';
import type { Entry } from '../entry';
import { commonRu, spell } from './common.ru';

const wildShape = (limit: string): Entry => ({
  name: 'Дикий облик',
  summary: `Действием станьте зверем, которого уже видели; 2 раза до короткого или продолжительного отдыха. Опасность — до ${limit}. Срок в часах — половина вашего уровня с округлением вниз. Вы берёте параметры, чувства и хиты зверя, но сохраняете ментальные характеристики, владения и умения; снаряжение падает, сливается с телом или остаётся надетым. Колдовать нельзя, концентрироваться можно. Облик можно сбросить бонусным действием; сам он спадает при потере сознания или на 0 хитов, и лишний урон переходит на вас.`,
});

const circleSpells: Entry = {
  name: 'Заклинания круга',
  summary:
    'Ваша местность даёт по два заклинания на уровнях 3, 5, 7 и 9. Они всегда подготовлены и идут сверх лимита.',
};

// prettier-ignore
export const druidRu: Record<keyof typeof DRUID.features, Entry> = {
  'spellcasting-druid': { name: 'Использование заклинаний', summary: 'После продолжительного отдыха вы возвращаете ячейки и готовите заклинания друида: ваш уровень + модификатор Мудрости (минимум 1). Вы творите их от Мудрости; подготовленные ритуалы — и без ячейки, на 10 минут дольше. Вам подходит фокусировка друида.' },
  druidic: { name: 'Друидический язык', summary: 'Вы говорите на тайном языке друидов, оставляете и замечаете скрытые послания на нём. Чужаку нужна проверка Восприятия Сл 15, чтобы их заметить, и магия, чтобы прочесть.' },
  'wild-shape-cr-1-4-or-below-no-flying-or-swim-speed': wildShape('1/4, без плавания и полёта (с 4-го уровня — 1/2 и плавание)'),
  'druid-circle': { name: 'Круг друидов', summary: 'Выберите круг. Он даёт умения на уровнях 2, 6, 10 и 14.' },
  'wild-shape-cr-1-2-or-below-no-flying-speed': wildShape('1/2, без полёта (с 8-го уровня — 1 и полёт)'),
  'wild-shape-cr-1-or-below': wildShape('1, можно плавать и летать'),
  'druid-timeless-body': { name: 'Безвременное тело', summary: 'За 10 лет вы стареете на 1 год.' },
  'beast-spells': { name: 'Заклинания зверя', summary: 'В Диком облике вы можете творить заклинания друида, которым не нужны материальные компоненты.' },
  archdruid: { name: 'Архидруид', summary: 'Дикий облик доступен без ограничений. В любом облике заклинаниям друида не нужны слова, жесты и материальные компоненты, кроме расходуемых и имеющих цену.' },
  'circle-of-the-land': { name: 'Круг земли', summary: 'Выберите местность, где вы стали друидом. От неё зависят заклинания круга.' },
  'bonus-cantrip': { name: 'Дополнительный заговор', summary: 'Вы знаете ещё один заговор друида.' },
  'natural-recovery': { name: 'Естественное восстановление', summary: 'На коротком отдыхе верните ячейки не выше 5-го уровня; сумма их уровней — до половины вашего, с округлением вверх. Один раз до продолжительного отдыха.' },
  'circle-spells-1': circleSpells,
  'circle-spells-2': circleSpells,
  'druid-lands-stride': commonRu.landsStride,
  'circle-spells-3': circleSpells,
  'circle-spells-4': circleSpells,
  'natures-ward': { name: 'Покровительство природы', summary: 'Вас не берут яды и болезни, а элементали и феи не могут вас очаровать или испугать.' },
  'natures-sanctuary': { name: 'Природное убежище', summary: 'Атакующий вас зверь или растение совершает спасбросок Мудрости со Сл ваших заклинаний и при провале выбирает другую цель или промахивается. Успех избавляет его от этого на 24 часа.' },
  'circle-of-the-land-arctic': { name: 'Земля: арктика', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('hold-person')} и ${spell('spike-growth')}; ${spell('sleet-storm')} и ${spell('slow')}; ${spell('freedom-of-movement')} и ${spell('ice-storm')}; ${spell('commune-with-nature')} и ${spell('cone-of-cold')}.` },
  'circle-of-the-land-coast': { name: 'Земля: побережье', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('mirror-image')} и ${spell('misty-step')}; ${spell('water-breathing')} и ${spell('water-walk')}; ${spell('control-water')} и ${spell('freedom-of-movement')}; ${spell('conjure-elemental')} и ${spell('scrying')}.` },
  'circle-of-the-land-desert': { name: 'Земля: пустыня', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('blur')} и ${spell('silence')}; ${spell('create-food-and-water')} и ${spell('protection-from-energy')}; ${spell('blight')} и ${spell('hallucinatory-terrain')}; ${spell('insect-plague')} и ${spell('wall-of-stone')}.` },
  'circle-of-the-land-forest': { name: 'Земля: лес', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('barkskin')} и ${spell('spider-climb')}; ${spell('call-lightning')} и ${spell('plant-growth')}; ${spell('divination')} и ${spell('freedom-of-movement')}; ${spell('commune-with-nature')} и ${spell('tree-stride')}.` },
  'circle-of-the-land-grassland': { name: 'Земля: луга', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('invisibility')} и ${spell('pass-without-trace')}; ${spell('daylight')} и ${spell('haste')}; ${spell('divination')} и ${spell('freedom-of-movement')}; ${spell('dream')} и ${spell('insect-plague')}.` },
  'circle-of-the-land-mountain': { name: 'Земля: горы', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('spider-climb')} и ${spell('spike-growth')}; ${spell('lightning-bolt')} и ${spell('meld-into-stone')}; ${spell('stone-shape')} и ${spell('stoneskin')}; ${spell('passwall')} и ${spell('wall-of-stone')}.` },
  'circle-of-the-land-swamp': { name: 'Земля: болота', summary: `Заклинания круга с уровней 3, 5, 7 и 9: ${spell('acid-arrow')} и ${spell('darkness')}; ${spell('water-walk')} и ${spell('stinking-cloud')}; ${spell('freedom-of-movement')} и ${spell('locate-creature')}; ${spell('insect-plague')} и ${spell('scrying')}.` },
};
