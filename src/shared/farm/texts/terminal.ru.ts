import { otherNames } from './names.ru';
import type { terminalEn } from './terminal.en';

export const terminalRu: typeof terminalEn = {
  description: 'вести ферму, новую или сохранённую: через меню с номерами или командами',
  file: 'сохранённая ферма',
  show: 'описать сохранённую ферму',
  catalog: 'перечислить животных, культуры, улучшения и мастерские',
  rulesFlag: 'правила новой фермы, по умолчанию «Классика»',
  startFlag: 'начальная ферма в «Сезонах»',
  strictFlag: 'остановиться на первой отклонённой команде, с кодом выхода 1',
  howToForce: 'Флаг указывается при запуске игры: triptych farm --force.',
  newFarmOnly: 'Флаги --rules, --start и --seed создают новую ферму и с сохранённой несовместимы.',
  startNeedsSeasons: 'Для --start нужен флаг --rules seasons.',
  menu: 'Введите номер или команду:',
  choose: 'Что именно? ',
  ask: {
    count: 'Сколько? ',
    days: 'Сколько дней? ',
    price: 'Наименьшая цена («нет» — отменить): ',
    percent: 'Наименьшая цена в процентах от обычной («нет» — отменить): ',
    file: 'Файл: ',
  },
  everything: 'Всё',
  loaded: (path) => `Загружено: ${path}`,
  id: 'ID',
  product: 'Продукт',
  quantity: 'Выход',
  recipe: 'Рецепт',
  days: 'Дней',
  helpNote:
    'Команды и названия (ID) можно писать по-русски или по-английски. Число N можно ставить и перед названием. Вместо N можно писать «макс», вместо off — «нет».',
  parToday: (worth, par) => `Капитал — ${worth}; у агронома к этому дню было ${par}.`,
  parYear: (par) => `Прибыль агронома за год — ${par}.`,
  otherNames,
  // prettier-ignore
  endings: [
    'а', 'я', 'у', 'ю', 'ы', 'и', 'о', 'е', 'ь', 'ов', 'ев', 'ей', 'ами',
    'ая', 'яя', 'ую', 'юю', 'ое', 'ый', 'ой', 'ые', 'ых',
  ],
  errands: {
    status: { word: 'ферма', title: 'Состояние фермы' },
    shop: { word: 'лавка', title: 'Лавка' },
    goals: { word: 'достижения', title: 'Достижения' },
    advise: { word: 'совет', title: 'Совет' },
    ledger: { word: 'журнал', title: 'Выгрузить журнал в CSV' },
    save: { word: 'сохранить', title: 'Сохранить' },
    load: { word: 'загрузить', title: 'Загрузить' },
    help: { word: 'справка', title: 'Справка' },
    quit: { word: 'выйти', title: 'Выйти' },
    par: { word: 'эталон', title: 'Эталон и итоги года' },
  },
};
