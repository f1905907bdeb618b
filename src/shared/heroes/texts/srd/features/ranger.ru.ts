import type { RANGER } from '../../../srd/classes/ranger';
import type { Entry } from '../entry';
import { commonRu } from './common.ru';

const favoredEnemy: Entry = {
  name: 'Избранный враг',
  summary:
    'Выберите вид существ или две расы гуманоидов и выучите один из их языков; ещё раз — на уровнях 6 и 14. У вас преимущество на Выживание, чтобы их выследить, и на проверки Интеллекта, чтобы что-то о них вспомнить.',
};

const naturalExplorer: Entry = {
  name: 'Исследователь природы',
  summary:
    'Выберите местность; ещё по одной — на уровнях 6 и 10. В связанных с ней проверках Интеллекта и Мудрости бонус за владение удваивается. Если идти по ней час и дольше, отряд не замедляется и без магии не заблудится; вы начеку за любым занятием, в одиночку крадётесь обычным темпом, добываете вдвое больше еды, а по следам узнаёте, сколько существ прошло, какого размера и когда.',
};

// prettier-ignore
export const rangerRu: Record<keyof typeof RANGER.features, Entry> = {
  'favored-enemy-1-type': favoredEnemy,
  'natural-explorer-1-terrain-type': naturalExplorer,
  'ranger-fighting-style': commonRu.fightingStyle,
  'spellcasting-ranger': { name: 'Использование заклинаний', summary: 'Вы творите известные вам заклинания следопыта от Мудрости. Ячейки возвращает продолжительный отдых; с новым уровнем можно заменить одно заклинание.' },
  'ranger-archetype': { name: 'Архетип следопыта', summary: 'Выберите архетип. Он даёт умения на уровнях 3, 7, 11 и 15.' },
  'primeval-awareness': { name: 'Первозданная осведомлённость', summary: 'Действием потратьте ячейку: по 1 минуте за её уровень вы чуете, есть ли в пределах 1 мили (6 в избранной местности) аберрации, небожители, драконы, элементали, феи, исчадия и нежить, но не знаете, где они и сколько их.' },
  'ranger-extra-attack': commonRu.extraAttack,
  'favored-enemy-2-types': favoredEnemy,
  'natural-explorer-2-terrain-types': naturalExplorer,
  'ranger-lands-stride': commonRu.landsStride,
  'natural-explorer-3-terrain-types': naturalExplorer,
  'hide-in-plain-sight': { name: 'Маскировка на виду', summary: 'За 1 минуту замаскируйтесь грязью или листвой и прижмитесь к чему-нибудь не меньше вас: +10 к Скрытности, пока вы не двигаетесь и не совершаете действий и реакций.' },
  'favored-enemy-3-enemies': favoredEnemy,
  vanish: { name: 'Исчезновение', summary: 'Вы совершаете Засаду бонусным действием. Выследить вас против вашей воли можно только магией.' },
  'feral-senses': { name: 'Дикие чувства', summary: 'Вы без помехи атакуете тех, кого не видите. Если вы не ослеплены и не оглохли, то знаете, где в пределах 30 футов невидимые существа, если только они не спрятались.' },
  'foe-slayer': { name: 'Убийца врагов', summary: 'Раз в свой ход добавьте модификатор Мудрости к броску атаки или урона по избранному врагу. Решить можно после броска.' },
  'hunters-prey': { name: 'Добыча охотника', summary: 'Выберите одно: Убийца колоссов, Убийца великанов или Сокрушитель орд.' },
  'hunters-prey-colossus-slayer': { name: 'Убийца колоссов', summary: 'Раз в ход попадание оружием по уже раненому существу наносит ещё 1к8 урона.' },
  'hunters-prey-giant-killer': { name: 'Убийца великанов', summary: 'Если видимое существо Большого размера или крупнее атаковало вас в пределах 5 футов, реакцией атакуйте его в ответ, даже когда оно промахнулось.' },
  'hunters-prey-horde-breaker': { name: 'Сокрушитель орд', summary: 'Раз в свой ход после атаки оружием атакуйте им же другое досягаемое существо в пределах 5 футов от первой цели.' },
  'defensive-tactics': { name: 'Оборонительная тактика', summary: 'Выберите одно: Побег от орды, Защита от мультиатаки или Стальная воля.' },
  'defensive-tactics-escape-the-horde': { name: 'Побег от орды', summary: 'Провоцированные атаки по вам идут с помехой.' },
  'defensive-tactics-multiattack-defense': { name: 'Защита от мультиатаки', summary: 'Когда существо попало по вам, до конца хода у вас +4 к КД против его атак.' },
  'defensive-tactics-steel-will': { name: 'Стальная воля', summary: 'Преимущество на спасброски от испуга.' },
  multiattack: { name: 'Мультиатака', summary: 'Выберите одно: Залп или Вихревая атака.' },
  'multiattack-volley': { name: 'Залп', summary: 'Действием выберите видимую точку в пределах дистанции и выстрелите по любым существам в 10 футах от неё; на каждое — свой бросок и боеприпас.' },
  'multiattack-whirlwind-attack': { name: 'Вихревая атака', summary: 'Действием атакуйте в рукопашной любых существ в пределах 5 футов; на каждое — свой бросок.' },
  'superior-hunters-defense': { name: 'Превосходная защита охотника', summary: 'Выберите одно: Увёртливость, Стояние против течения или Невероятное уклонение.' },
  'superior-hunters-defense-evasion': commonRu.evasion,
  'superior-hunters-defense-stand-against-the-tide': { name: 'Стояние против течения', summary: 'Когда враг промахнулся по вам в рукопашной, реакцией заставьте его повторить атаку по другому существу на ваш выбор, кроме него самого.' },
  'superior-hunters-defense-uncanny-dodge': commonRu.uncannyDodge,
  'ranger-fighting-style-archery': commonRu.archery,
  'ranger-fighting-style-defense': commonRu.defense,
  'ranger-fighting-style-dueling': commonRu.dueling,
  'ranger-fighting-style-two-weapon-fighting': commonRu.twoWeaponFighting,
};
