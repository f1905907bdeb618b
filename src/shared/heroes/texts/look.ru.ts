import type { lookEn } from './look.en';

export const lookRu: typeof lookEn = {
  title: 'Внешность',
  change: 'Изменить внешность',
  reset: 'Исходный облик',
  apply: 'Применить',
  slots: { hairstyle: 'Причёска', beard: 'Борода', eyes: 'Глаза', hat: 'Головной убор', hair: 'Цвет волос', skin: 'Кожа', cloth: 'Одежда' },
  options: {
  hairstyle: { none: 'Без волос', short: 'Короткая стрижка', tousled: 'Вихры', curly: 'Кудри', topknot: 'Пучок', mohawk: 'Ирокез', bob: 'Каре', long: 'Длинные волосы', ponytail: 'Хвост', braid: 'Коса' },
  beard: { none: 'Нет', moustache: 'Усы', goatee: 'Бородка', short: 'Короткая', long: 'Длинная', braided: 'С косичками' },
  eyes: { plain: 'Обычные', lashed: 'Длинные ресницы', heavy: 'Густые брови', feral: 'Звериные' },
  hat: { on: 'Надет', off: 'Снят' },
  hair: { black: 'Чёрный', brown: 'Тёмно-русый', chestnut: 'Каштановый', ginger: 'Рыжий', blond: 'Золотистый', grey: 'Седой', white: 'Белый', blue: 'Синий', rose: 'Розовый' },
  skin: { pale: 'Бледная', fair: 'Светлая', tan: 'Загорелая', brown: 'Смуглая', dark: 'Тёмная', moss: 'Зелёная', sage: 'Серо-зелёная', ash: 'Пепельная', crimson: 'Багровая', violet: 'Лиловая', azure: 'Голубая', amber: 'Янтарная' },
  cloth: { red: 'Красная', orange: 'Оранжевая', yellow: 'Жёлтая', green: 'Зелёная', teal: 'Бирюзовая', blue: 'Синяя', purple: 'Фиолетовая', wine: 'Бордовая', brown: 'Коричневая', black: 'Чёрная', white: 'Белая' },
  },
};
