import type { INVOCATIONS } from '../../../srd/classes/invocations';
import type { SpellId } from '../../../srd/spells';
import type { Entry } from '../entry';
import { spell } from './common.ru';

const atWill = (id: SpellId): string =>
  `Вы творите заклинание ${spell(id)} сколько угодно, не тратя ячеек.`;

const onceADay = (id: SpellId): string =>
  `Вы можете потратить ячейку колдуна на заклинание ${spell(id)}. Один раз до продолжительного отдыха.`;

// prettier-ignore
export const invocationsRu: Record<keyof typeof INVOCATIONS, Entry> = {
  'eldritch-invocation-agonizing-blast': { name: 'Мучительный заряд', summary: `Каждый луч заговора ${spell('eldritch-blast')} добавляет к урону модификатор Харизмы.` },
  'eldritch-invocation-armor-of-shadows': { name: 'Доспех теней', summary: `Вы творите на себя заклинание ${spell('mage-armor')} сколько угодно, без ячеек и материальных компонентов.` },
  'eldritch-invocation-beast-speech': { name: 'Звериная речь', summary: atWill('speak-with-animals') },
  'eldritch-invocation-beguiling-influence': { name: 'Обманчивое влияние', summary: 'Вы владеете навыками «Обман» и «Убеждение».' },
  'eldritch-invocation-book-of-ancient-secrets': { name: 'Книга древних секретов', summary: 'Впишите в Книгу теней два ритуала 1-го уровня любых классов. С книгой в руке вы творите их, но только как ритуалы; так же можно творить известные вам ритуальные заклинания. Найденные ритуалы не выше половины вашего уровня (с округлением вверх) можно дописывать: 2 часа и 50 зм за уровень заклинания.' },
  'eldritch-invocation-devils-sight': { name: 'Дьявольское зрение', summary: 'Вы видите в темноте, даже магической, на 120 футов как при свете.' },
  'eldritch-invocation-eldritch-sight': { name: 'Таинственный взгляд', summary: atWill('detect-magic') },
  'eldritch-invocation-eldritch-spear': { name: 'Таинственное копьё', summary: `Заговор ${spell('eldritch-blast')} бьёт на 300 футов.` },
  'eldritch-invocation-eyes-of-the-rune-keeper': { name: 'Глаза хранителя рун', summary: 'Вы читаете любые письмена.' },
  'eldritch-invocation-fiendish-vigor': { name: 'Мощь исчадия', summary: `Вы творите на себя заклинание ${spell('false-life')} 1-го уровня сколько угодно, без ячеек и материальных компонентов.` },
  'eldritch-invocation-gaze-of-two-minds': { name: 'Взор двух умов', summary: 'Действием коснитесь согласного гуманоида и до конца следующего хода воспринимайте мир его чувствами, включая особые; каждое новое действие продлевает связь на раунд, пока вы на одном плане. Сами вы в это время слепы и глухи.' },
  'eldritch-invocation-mask-of-many-faces': { name: 'Маска многих лиц', summary: atWill('disguise-self') },
  'eldritch-invocation-misty-visions': { name: 'Туманные видения', summary: `Вы творите заклинание ${spell('silent-image')} сколько угодно, без ячеек и материальных компонентов.` },
  'eldritch-invocation-repelling-blast': { name: 'Отталкивающий заряд', summary: `Каждый попавший луч заговора ${spell('eldritch-blast')} может оттолкнуть цель по прямой на расстояние до 10 футов.` },
  'eldritch-invocation-thief-of-five-fates': { name: 'Вор пяти судеб', summary: onceADay('bane') },
  'eldritch-invocation-voice-of-the-chain-master': { name: 'Голос хозяина цепи', summary: 'Пока фамильяр на одном плане с вами, вы общаетесь с ним мысленно, пользуетесь его чувствами и говорите через него своим голосом.' },
  'eldritch-invocation-mire-the-mind': { name: 'Трясина разума', summary: onceADay('slow') },
  'eldritch-invocation-one-with-shadows': { name: 'Один среди теней', summary: 'В тусклом свете или темноте действием станьте невидимы, пока не сдвинетесь, не совершите действие или реакцию.' },
  'eldritch-invocation-sign-of-ill-omen': { name: 'Дурное знамение', summary: onceADay('bestow-curse') },
  'eldritch-invocation-thirsting-blade': { name: 'Жаждущий клинок', summary: 'Действием «Атака» вы дважды атакуете оружием договора.' },
  'eldritch-invocation-bewitching-whispers': { name: 'Чарующий шёпот', summary: onceADay('compulsion') },
  'eldritch-invocation-dreadful-word': { name: 'Ужасное слово', summary: onceADay('confusion') },
  'eldritch-invocation-sculptor-of-flesh': { name: 'Скульптор плоти', summary: onceADay('polymorph') },
  'eldritch-invocation-ascendant-step': { name: 'Восходящий шаг', summary: `Вы творите на себя заклинание ${spell('levitate')} сколько угодно, без ячеек и материальных компонентов.` },
  'eldritch-invocation-minions-of-chaos': { name: 'Слуги хаоса', summary: onceADay('conjure-elemental') },
  'eldritch-invocation-otherworldly-leap': { name: 'Потусторонний прыжок', summary: `Вы творите на себя заклинание ${spell('jump')} сколько угодно, без ячеек и материальных компонентов.` },
  'eldritch-invocation-whispers-of-the-grave': { name: 'Могильный шёпот', summary: atWill('speak-with-dead') },
  'eldritch-invocation-lifedrinker': { name: 'Пьющий жизнь', summary: 'Попадание оружием договора дополнительно наносит урон некротической энергией, равный модификатору Харизмы (минимум 1).' },
  'eldritch-invocation-chains-of-carceri': { name: 'Цепи Карцери', summary: `Вы творите заклинание ${spell('hold-monster')} на небожителя, исчадие или элементаля без ячеек и материальных компонентов; на ту же цель снова — после продолжительного отдыха.` },
  'eldritch-invocation-master-of-myriad-forms': { name: 'Мастер бесчисленных обликов', summary: atWill('alter-self') },
  'eldritch-invocation-visions-of-distant-realms': { name: 'Видения дальних земель', summary: atWill('arcane-eye') },
  'eldritch-invocation-witch-sight': { name: 'Ведьмин взор', summary: 'В пределах 30 футов вы видите истинный облик перевёртышей и существ, скрытых иллюзией или преобразованием.' },
};
