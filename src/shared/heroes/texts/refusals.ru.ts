import { ru } from '../../texts/grammar';
import { chanceIn } from './chance';
import { playRefusalsRu } from './play/refusals.ru';
import type { refusalsEn } from './refusals.en';

const COUNTED = { coins: 'монет', items: 'предметов', experience: 'очков опыта' };
const LISTED = {
  items: 'разных предметов',
  spells: 'заклинаний',
  own: 'собственных записей каждого вида',
  overrides: 'значений, заданных вручную',
};

export const refusalsRu: typeof refusalsEn = {
  ...playRefusalsRu,
  'heroes.wrongDie': ({ text, place }) =>
    `Кубик № ${place} — «${text}», а выпасть может только от 1 до 6. Разделяйте кубики запятыми или пробелами.`,
  'heroes.diceCount': ({ count, needed }) =>
    `Для героя нужно ${ru.count(needed, 'кубик', 'кубика', 'кубиков')}, по четыре на характеристику, а в списке их ${ru.number(count)}.`,
  'heroes.diceGroups': ({ group, count }) =>
    `Кубики разбиты не по четыре: в группе № ${group} — ${ru.count(count, 'кубик', 'кубика', 'кубиков')}, а на характеристику нужно четыре.`,
  'heroes.notForSale': ({ score, min, max }) =>
    `За очки можно купить значение от ${min} до ${max}, но не ${score}.`,
  'heroes.overspent': ({ cost, budget }) =>
    `На такие значения нужно ${ru.count(cost, 'очко', 'очка', 'очков')}, а их всего ${budget}.`,
  'heroes.notPointBuy': () => 'Характеристики этого героя не покупались за очки.',
  'heroes.notSeeded': () => 'Характеристики этого героя получены не из сида, перебрасывать нечего.',
  'heroes.noClass': () => 'Сначала выберите класс.',
  'heroes.noHero': () => 'Сначала создайте героя.',
  'heroes.gone': () => 'Этого героя уже нет в списке.',
  'heroes.badChoice': () => 'Такого варианта нет, или он у героя уже есть.',
  'heroes.notAWeight': ({ text, min, max }) =>
    `«${text}» не подходит: вес должен быть числом от ${min} до ${ru.number(max)}.`,
  'heroes.emptyName': () => 'Имя или название не может быть пустым.',
  'heroes.longName': ({ length, max }) =>
    `Слишком длинно: ${ru.count(length, 'символ', 'символа', 'символов')}, а можно не больше ${max}.`,
  'heroes.impossibleRules': () =>
    'Под эти домашние правила не подходит ни один бросок: шанс равен нулю.',
  'heroes.rareRules': ({ chance, rarest }) =>
    `Под эти домашние правила подходит лишь ${chanceIn(ru, chance)} бросков, а нужен хотя бы один из ${ru.number(rarest)}.`,
  'heroes.rosterFull': ({ count, max }) =>
    `В списке может быть не больше ${ru.count(max, 'героя', 'героев', 'героев')}, а получилось бы ${ru.number(count)}.`,
  'heroes.partyFull': ({ max }) =>
    `В отряде может быть не больше ${ru.count(max, 'героя', 'героев', 'героев')}.`,
  'heroes.allLocked': ({ locked, size }) =>
    `Свободных мест нет: размер отряда — ${size}, закреплено — ${locked}. Открепите кого-нибудь или увеличьте отряд.`,
  'heroes.lockedApart': ({ apart, spread }) =>
    `Суммы закреплённых героев уже различаются на ${apart}, а допустимый разброс — ${spread}.`,
  'heroes.spreadTooRare': ({ spread, rarest }) =>
    `При разбросе ${spread} этому отряду подходит меньше одного броска из ${ru.number(rarest)}. Увеличьте разброс или открепите кого-нибудь.`,
  'heroes.nothingToUndo': () => 'Отменять нечего.',
  'heroes.tooManySheets': ({ count, max }) =>
    `В одном PDF может быть не больше ${ru.count(max, 'листа', 'листов', 'листов')}, а получилось бы ${ru.number(count)}. Экспортируйте героя или отряд.`,
  'heroes.badLevel': ({ level, max }) =>
    `Уровень — целое число от 1 до ${max}, а не ${ru.number(level)}.`,
  'heroes.badCount': ({ of, count, max }) =>
    `Число ${COUNTED[of]} должно быть от 0 до ${ru.number(max)}, а не ${ru.number(count)}.`,
  'heroes.longText': ({ length, max }) =>
    `Символов в тексте — ${ru.number(length)}, а можно не больше ${ru.number(max)}.`,
  'heroes.listFull': ({ of, max }) => `У персонажа может быть не больше ${max} ${LISTED[of]}.`,
  'heroes.noSuchEntry': () => 'У персонажа нет такого предмета, заклинания или умения.',
  'heroes.doesNotFit': () => 'Этот предмет нельзя так надеть или взять.',
  'heroes.noLevel': () => 'У этого героя ещё нет уровня. Сначала сделайте из него персонажа.',
  'heroes.hasLevel': () => 'Этот герой — уже готовый персонаж.',
  'heroes.needsLineage': () => 'У готового персонажа должны быть раса, класс и предыстория.',
  'heroes.unknownEntries': ({ names, more }) =>
    `Этих заклинаний или предметов нет в правилах, они сохранены как ваши собственные: ${names.join(', ')}${more > 0 ? ` и ещё ${ru.number(more)}` : ''}.`,
  'heroes.sheetEdited': ({ hero }) =>
    `Поле «sheet» героя ${hero} расходится с тем, что для него выбрано, поэтому лист рассчитан заново.`,
  'heroes.tooManyCards': ({ count, max }) =>
    `В один PDF помещается до ${ru.number(max)} карточек, а здесь их ${ru.number(count)}. Выберите меньше героев.`,
  'heroes.noSpellsToPrint': () => 'Для карточек нет ни одного заклинания.',
  'heroes.notPrinted': ({ reason }) =>
    `Напечатать не удалось (${reason}). Проверьте, настроен ли принтер, или сохраните PDF.`,
  'heroes.pdfNeedsElectron': () =>
    'Для PDF нужен Electron: установите его рядом с «Триптихом» командой «npm install electron». Markdown, текст, CSV и JSON доступны и без него.',
  'heroes.pdfFailed': ({ reason }) => `Electron не смог создать PDF: ${reason}`,
  'heroes.notFromSeed': ({ hero }) =>
    `Кубики героя № ${hero} не совпадают с теми, которые даёт его сид.`,
  'heroes.wrongFigure': ({ field, found, expected }) =>
    `В поле «${field}» записано ${found}, а по расчёту выходит ${expected}. Исправьте или удалите это поле.`,
  'heroes.unknownKeys': ({ keys, more }) =>
    `Эти поля файла не распознаны и при сохранении пропадут: ${keys.map((key) => `«${key}»`).join(', ')}${more > 0 ? ` и ещё ${ru.number(more)}` : ''}.`,
};
