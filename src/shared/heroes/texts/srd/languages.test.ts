import { describe, expect, it } from 'vitest';
import { srdEn } from './en';
import { figuresOf, savesOf } from './figures.testing';
import { srdRu } from './ru';

function pairs(english, russian, path) {
  if (typeof english === 'string') return [{ path, english, russian }];
  return Object.keys(english).flatMap((key) => pairs(english[key], russian[key], `${path}.${key}`));
}

it('reads figures and saves in both languages', () => {
  expect(figuresOf('2d6 or a d8, 1.5 pints, 1,000')).toEqual(['1.5', '1000', '2d6', 'd8']);
  expect(figuresOf('2к6 или к8, 1,5 пинты, 1000')).toEqual(['1.5', '1000', '2d6', 'd8']);
  expect(savesOf('Wisdom checks, Strength and Dexterity saves')).toEqual(['strength', 'dexterity']);
  expect(savesOf('проверка Силы, спасбросок Мудрости')).toEqual(['wisdom']);
});

describe.each(Object.keys(srdEn))('the texts of %s', (topic) => {
  const texts = pairs(srdEn[topic], srdRu[topic], topic);
  const differing = (read) =>
    texts.filter(({ english, russian }) => read(english).join() !== read(russian).join());

  it('are all written, each in its own alphabet', () => {
    expect(texts.filter(({ english }) => !english || /[а-яё]/i.test(english))).toEqual([]);
    expect(texts.filter(({ russian }) => !russian || /[a-z]/i.test(russian))).toEqual([]);
  });

  it('hold no placeholder', () => {
    const unfinished = /todo|tbd|lorem|\?\?|\.\.\.|…|заглушка/i;
    expect(texts.filter(({ english, russian }) => unfinished.test(english + russian))).toEqual([]);
  });

  it('give the same dice, numbers and saves in both languages', () => {
    expect(differing(figuresOf)).toEqual([]);
    expect(differing(savesOf)).toEqual([]);
  });
});
