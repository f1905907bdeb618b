import type { yearPerksEn } from './perks.en';

export const yearPerksRu: typeof yearPerksEn = {
  weapon: 'Доброе оружие',
  armour: 'Доспех',
  stakes: 'Колья',
  nets: 'Сети',
  hardy: 'Закалка',
  warHorn: 'Боевой рог',
  brambleCloak: 'Терновый плащ',
  wolfTooth: 'Волчий клык',
  dancingShoes: 'Плясовые сапоги',
  boarSpear: 'Рогатина',
  hourglass: 'Песочные часы',
  mourningBell: 'Поминальный колокол',
  thunderstone: 'Громовой камень',
  longPikes: 'Длинные пики',
  prayerBeads: 'Чётки',
  huntersChalk: 'Охотничий мел',
  phoenixFeather: 'Перо феникса',
  oldBanner: 'Старое знамя',
  strawDoll: 'Соломенная кукла',
  blackCandle: 'Чёрная свеча',
};
