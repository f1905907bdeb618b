import type { IMPROVEMENTS } from '../../../srd/improvements';
import type { Entry } from '../entry';

// prettier-ignore
export const improvementsRu: Record<keyof typeof IMPROVEMENTS, Entry> = {
  'ability-score-improvement': { name: 'Увеличение характеристик', summary: 'Повысьте одну характеристику на 2 или две на 1, но не выше 20.' },
  grappler: { name: 'Борец', summary: 'Нужна Сила 13. Схваченное вами существо вы атакуете с преимуществом. Действием можно скрутить его новой проверкой захвата: при успехе вы оба опутаны, пока длится захват.' },
  'own-feat': { name: 'Другая черта', summary: 'Вместо характеристик возьмите черту из другой книги и запишите её как своё умение.' },
};
