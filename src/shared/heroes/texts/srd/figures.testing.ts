/** The dice and numbers of a text in either language, written the English way and sorted. */
export function figuresOf(text) {
  const plain = text
    .replace(/(\d),(\d{3})/g, '$1$2')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(/к(?=\d)/g, 'd');
  return (plain.match(/\d*d\d+|\d+(\.\d+)?/g) ?? []).sort();
}

export const diceOf = (text) => figuresOf(text).filter((figure) => figure.includes('d'));

const GENITIVES = {
  strength: 'Силы',
  dexterity: 'Ловкости',
  constitution: 'Телосложения',
  intelligence: 'Интеллекта',
  wisdom: 'Мудрости',
  charisma: 'Харизмы',
};

/** The abilities whose saves a text names: "Wisdom save", «спасброски Силы и Ловкости». */
export function savesOf(text) {
  const ability = Object.entries(GENITIVES).flat().join('|');
  const list = `(?:${ability})(?:(?:,| and| or| и| или) (?:${ability}))*`;
  const phrases = text.match(new RegExp(`${list} save|спасброс[а-я]+ ${list}`, 'gi')) ?? [];
  const named = phrases.join().toLowerCase();
  return Object.keys(GENITIVES).filter(
    (id) => named.includes(id) || named.includes(GENITIVES[id].toLowerCase()),
  );
}
