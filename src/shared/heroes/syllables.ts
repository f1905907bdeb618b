/**
 * The makings of names, each written `English/Russian`. A name is a start and an end, and then a
 * family name, which is a start and an end too. A new syllable goes at the end of its row.
 */
export const SYLLABLES = {
  dwarven: [
    'Bald/Бальд Brom/Бром Dorg/Дорг Durn/Дурн Gund/Гунд Harn/Харн Keld/Кельд Morg/Морг Thrond/Тронд Varg/Варг',
    'in/ин ar/ар ek/ек ur/ур a/а is/ис rik/рик ild/ильд',
    'Iron/Железно Copper/Медно Stone/Камне Ember/Огне Gold/Злато Flint/Кремне',
    'beard/бород hand/рук brow/бров tooth/зуб foot/ног',
  ],
  elven: [
    'Ael/Аэл Cael/Каэл Elar/Элар Faen/Фаэн Ilm/Илм Lior/Лиор Mir/Мир Naer/Наэр Sael/Саэл Taur/Таур',
    'iel/иэль ion/ион ara/ара evar/евар ith/ит anis/анис ewen/евен ador/адор',
    'Silver/Сребро Moon/Луно Star/Звездо Wind/Ветро Bright/Ясно Dew/Росо',
    'leaf/лист wing/крыл bloom/цвет voice/глас gaze/взор',
  ],
  halfling: [
    'Bim/Бим Cor/Кор Dod/Дод Fen/Фен Lott/Лотт Mil/Мил Ned/Нед Poll/Полл Tob/Тоб Will/Вилл',
    'o/о y/и a/а in/ин et/ет kin/кин ric/рик ina/ина',
    'Honey/Медо Quick/Быстро Soft/Мягко Good/Добро Light/Легко Hush/Тихо',
    'step/ступ walk/ход wit/дум dale/дол heel/пят',
  ],
  human: [
    'Ald/Альд Bern/Берн Cedr/Седр Edr/Эдр Gart/Гарт Lor/Лор Mart/Март Osm/Осм Rol/Рол Vend/Венд',
    'an/ан ic/ик a/а ena/ена or/ор ia/ия win/вин is/ис',
    'Ash/Эш Black/Блэк Hart/Харт North/Норт Red/Ред West/Вест',
    'ford/форд wood/вуд well/велл field/филд more/мор',
  ],
  draconic: [
    'Arz/Арз Drax/Дракс Ghor/Гор Kriz/Криз Marr/Марр Rhask/Раск Sarr/Сарр Tarh/Тарх Vrig/Вриг Zor/Зор',
    'ash/аш ax/акс ira/ира un/ун esh/еш ara/ара oth/от inn/инн',
    'Kar/Кар Myr/Мир Ssar/Ссар Tor/Тор Vex/Векс Zhar/Жар',
    'dannis/даннис kesh/кеш morrax/морракс tharin/тарин zirr/зирр',
  ],
  gnomish: [
    'Bink/Бинк Dabb/Дабб Fizz/Физз Glim/Глим Jink/Джинк Nim/Ним Pock/Пок Quill/Квилл Tink/Тинк Zib/Зиб',
    'le/ль et/ет o/о ina/ина wick/вик er/ер y/и ella/елла',
    'Spark/Искро Screw/Винто Steam/Паро Sly/Хитро Chime/Звонко Nimble/Шустро',
    'twist/крут spin/верт whistle/свист knock/стук hop/скок',
  ],
  orcish: [
    'Brug/Бруг Drog/Дрог Gar/Гар Grum/Грум Krag/Краг Murg/Мург Rog/Рог Shurg/Шург Urz/Урз Zug/Зуг',
    'ak/ак ush/уш a/а og/ог ra/ра nar/нар ul/ул ga/га',
    'Bone/Косте Skull/Черепо Shield/Щито Rock/Скало Spear/Копье Oak/Дубо',
    'breaker/лом gnawer/грыз hewer/руб crusher/круш basher/бой',
  ],
  infernal: [
    'Az/Аз Bel/Бел Kair/Кайр Lil/Лил Malk/Малк Nyx/Никс Orm/Орм Sev/Сев Vael/Ваэл Zar/Зар',
    'ius/иус ea/ея akos/акос ith/ит on/он issa/исса emon/емон ara/ара',
    'Ash/Пепло Dusk/Мрако Smoke/Дымо Flame/Огне Black/Черно Shade/Тене',
    'horn/рог eye/глаз tail/хвост song/пев gaze/взор',
  ],
} as const;

export type NameStyle = keyof typeof SYLLABLES;
