import type { warningsEn } from './warnings.en';

export const warningsRu: typeof warningsEn = {
  objections: {
    held: 'у персонажа это уже есть',
    untrained: 'нет нужного владения',
    atMaximum: 'значение уже наибольшее',
    unlisted: 'этого нет в списке, из которого выбирают',
    level: (level) => `доступно с ${level}-го уровня`,
    needs: (what) => `требуется ${what}`,
  },
  warnings: {
    pick: (name, level, why) => `${name} (выбор ${level}-го уровня): ${why}.`,
    tooManyPicks: (source, count, max) =>
      `${source}: выбрано ${count}, а по правилам можно ${max}.`,
    tooManyHighSpells: (spellLevel, count, max) =>
      `Известных заклинаний ${spellLevel}-го уровня и выше — ${count}, а по правилам можно ${max}.`,
    tooManyPrepared: (count, max) =>
      `Подготовлено заклинаний: ${count}, а по правилам можно ${max}.`,
    cannotPrepare: (name) => `${name}: это заклинание персонаж подготовить не может.`,
    untrainedArmor: (name) =>
      `${name}: нет владения, поэтому нельзя колдовать, а броски Силы и Ловкости — с помехой.`,
    handsFull: 'На всё, что взято, не хватает рук.',
    notLight: (name) =>
      `${name}: для боя с оружием в каждой руке годится только лёгкое рукопашное.`,
    overloaded: (weight, capacity) => `Груз — ${weight}, а унести можно ${capacity}.`,
  },
};
