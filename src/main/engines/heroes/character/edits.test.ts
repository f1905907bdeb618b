import { describe, expect, it } from 'vitest';
import { editHero } from '../hero';
import { must } from '../heroes.testing';
import { built, edited, sheetAfter, wearing } from './character.testing';
import { differenceOf } from './difference';
import { editCharacter } from './edits';
import { fullSheetOf } from './fold';
import { levelUp, previewLevelUp } from './levelUp';
import { optionsOf, preparableSpells } from './questions';

const pick = (level, key, ...picks) => ({ kind: 'pick', level, key, picks });
const ids = (lines) => lines.map((line) => (line.term ?? line).id);
const bent = (sheet) => sheet.warnings.map((warning) => warning.objection?.kind ?? warning.kind);

const cleric = built({ class: 'cleric', race: 'hill-dwarf', level: 5 });
const wizard = built({ class: 'wizard', level: 3 });
const warlock = built({ class: 'warlock', level: 3 });

describe('a pick', () => {
  it('of other armour exchanges it, and wears it', () => {
    const { items, worn } = sheetAfter(cleric, pick(1, 'armor', 'scale-mail'));
    expect(worn.armor).toBe('scale-mail');
    expect(ids(items)).not.toContain('chain-mail');
  });

  it('answers the questions that it opens, and drops those that it closes', () => {
    const tome = edited(warlock, pick(3, 'pact-boon', 'pact-of-the-tome'));
    expect(tome.character.levels[2].picks['pact-of-the-tome']).toHaveLength(3);
    const blade = edited(tome, pick(3, 'pact-boon', 'pact-of-the-blade'));
    expect(blade.character.levels[2].picks).not.toHaveProperty('pact-of-the-tome');
  });

  it('that is short leaves the choice open, until it is filled', () => {
    const short = edited(wizard, pick(1, 'cantrips', 'light'), { kind: 'level', level: 4 });
    expect(fullSheetOf(short).openChoices).toMatchObject([
      { level: 1, topic: 'cantrip', count: 3 },
    ]);
    const filled = sheetAfter(short, { kind: 'fillChoices' });
    expect([filled.openChoices, filled.warnings]).toEqual([[], []]);
    expect(ids(filled.spells)).toContain('light');
  });

  it('is offered with what the rules have against each option', () => {
    const { options } = must(optionsOf(warlock, 2, 'eldritch-invocations'));
    const against = (name) =>
      options.find(({ term }) => term.id === `eldritch-invocation-${name}`).objection;
    expect(against('beast-speech')).toBeUndefined();
    expect(against('witch-sight')).toEqual({ kind: 'level', level: 15 });
    const book = ids(preparableSpells(wizard));
    expect(book).toHaveLength(10);
    expect(
      must(optionsOf(wizard, 2, 'spells')).options.filter(({ objection }) => objection).length,
    ).toBe(6);
  });
});

describe('a bent rule is warned about, and allowed', () => {
  const sorcerer = built({ class: 'sorcerer', level: 3 });
  it.each([
    ['unlisted', wizard, pick(2, 'spells', 'cure-wounds', 'grease')],
    ['level', wizard, pick(2, 'spells', 'fireball', 'grease')],
    [
      'needs',
      edited(warlock, pick(3, 'pact-boon', 'pact-of-the-blade')),
      pick(2, 'eldritch-invocations', 'eldritch-invocation-voice-of-the-chain-master'),
    ],
    ['tooManyPicks', sorcerer, pick(2, 'spells', 'jump', 'fog-cloud')],
    ['tooManyHighSpells', sorcerer, pick(1, 'spells', 'blur', 'knock')],
    [
      'atMaximum',
      built({ class: 'monk', level: 4, scores: { dexterity: 19 } }),
      pick(4, 'scores', 'dexterity', 'dexterity'),
    ],
    ['tooManyPrepared', cleric, { kind: 'prepare', id: 'bane', prepared: true }],
    ['overloaded', wizard, { kind: 'coins', coins: { cp: 100_000 } }],
    ['handsFull', cleric, { kind: 'wear', place: 'mainHand', id: 'crossbow-light' }],
  ])('%s', (kind, hero, edit) => {
    expect(bent(sheetAfter(hero, edit))).toEqual([kind]);
  });

  it('untrained armour, which hampers Dexterity', () => {
    const sheet = fullSheetOf(wearing(wizard, { shield: 'shield' }));
    expect(bent(sheet)).toEqual(['untrainedArmor']);
    expect(sheet.abilities.dexterity.save.disadvantage.id).toBe('shield');
  });
});

describe('what no longer applies goes', () => {
  it('with a lower level, and is named', () => {
    const lower = edited(cleric, { kind: 'level', level: 1 });
    const { lost, figures } = differenceOf(cleric, lower);
    expect(ids(lost)).toEqual(
      expect.arrayContaining(['spirit-guardians', 'channel-divinity-turn-undead']),
    );
    expect(figures).toContainEqual({ id: 'slots.3', from: 2, to: 0 });
    expect(fullSheetOf(lower).warnings).toEqual([]);
  });

  it('with another class, but not what the player added', () => {
    const rich = edited(
      cleric,
      { kind: 'item', id: 'spyglass', count: 1 },
      { kind: 'person', person: { notes: 'x' } },
    );
    const sheet = fullSheetOf(must(editHero(rich, { class: 'rogue' })));
    expect(sheet).toMatchObject({
      level: 5,
      spells: [],
      openChoices: [],
      warnings: [],
      person: { notes: 'x' },
    });
    expect(sheet.worn).toMatchObject({ armor: 'leather-armor' });
    expect(ids(sheet.items)).toContain('spyglass');
    expect(ids(sheet.items)).not.toContain('chain-mail');
  });

  it('with another race: a language that it speaks anyway is picked again', () => {
    const speaker = must(editHero(wizard, { background: 'acolyte' }));
    const orcish = edited(
      speaker,
      pick(1, 'race-language', 'sylvan'),
      pick(1, 'background-languages', 'orc', 'giant'),
    );
    const { proficiencies, warnings } = fullSheetOf(must(editHero(orcish, { race: 'half-orc' })));
    expect(warnings).toEqual([]);
    expect(ids(proficiencies.languages)).toHaveLength(4);
    expect(ids(proficiencies.languages)).toContain('giant');
  });

  it('but a wounded hero is not knocked out by it', () => {
    const wounded = { ...cleric, character: { ...cleric.character, play: { damage: 30 } } };
    expect(sheetAfter(wounded, { kind: 'level', level: 1 }).vitals).toMatchObject({
      hitPoints: 1,
      status: 'up',
    });
  });
});

describe('a new level', () => {
  it('asks only its own questions, answered, and shows what would change', () => {
    const { level, choices, hitDie, difference } = must(previewLevelUp(wizard));
    expect([level, hitDie]).toEqual([4, 4]);
    expect(choices.map(({ topic }) => topic)).toEqual([
      'improvement',
      'ability',
      'cantrip',
      'spellbook',
    ]);
    expect(choices.every(({ picked, count }) => picked.length === count)).toBe(true);
    expect(difference.figures).toContainEqual({ id: 'slots.2', from: 2, to: 3 });
  });

  it('takes the player’s answers, and a feat closes the question of scores', () => {
    const picks = { improvement: ['grappler'] };
    expect(must(previewLevelUp(wizard, picks)).choices.map(({ topic }) => topic)).not.toContain(
      'ability',
    );
    expect(ids(fullSheetOf(must(levelUp(wizard, picks))).features)).toContain('grappler');
  });

  it('is earned with the points that it takes', () => {
    const counting = edited(cleric, { kind: 'experience', points: 0 });
    expect(fullSheetOf(counting).experience).toEqual({
      points: 6_500,
      next: 14_000,
      earned: false,
    });
    expect(sheetAfter(counting, { kind: 'experience', points: 14_000 }).experience.earned).toBe(
      true,
    );
  });
});

describe('the player’s own entries', () => {
  const weapon = {
    category: 'simple',
    kind: 'melee',
    dice: '2d4',
    damageType: 'fire',
    properties: [],
    bonus: 1,
  };
  const bonuses = [{ figure: 'armorClass', amount: 1 }];
  const base = built({ class: 'fighter', scores: { strength: 16 } });
  const hero = edited(
    base,
    { kind: 'ownItem', entry: { name: 'Brand', weapon } },
    { kind: 'wear', place: 'mainHand', id: 'own-1' },
    { kind: 'ownFeature', entry: { name: 'Ward', uses: { max: 2, rest: 'short' }, bonuses } },
    {
      kind: 'ownSpell',
      entry: { name: 'Zap', level: 0, attack: true, dice: '1d6', damageType: 'cold' },
    },
    { kind: 'override', figure: 'damage.own-1', value: 9 },
  );

  it('count like any other', () => {
    const sheet = fullSheetOf(hero);
    expect(sheet.attacks[0]).toMatchObject({ term: { name: 'Brand' }, toHit: { value: 6 } });
    expect(sheet.attacks.map(({ term }) => term.name)).toContain('Zap');
    expect(sheet.armorClass.value).toBe(fullSheetOf(base).armorClass.value + 1);
    expect(sheet.resources.at(-1)).toMatchObject({ id: 'own-2', left: 2 });
  });

  it('leave nothing behind', () => {
    const bare = edited(hero, ...[1, 2, 3].map((n) => ({ kind: 'removeOwn', id: `own-${n}` })));
    expect(JSON.stringify(bare.character)).not.toMatch(/own-\d/);
  });
});

it('a pack turns into its contents, at the same weight', () => {
  const rogue = built({ class: 'rogue', scores: {} });
  const { items, weight } = sheetAfter(rogue, { kind: 'unpack', id: 'burglars-pack' });
  expect(ids(items)).toContain('crowbar');
  expect(ids(items)).not.toContain('burglars-pack');
  expect(weight).toBe(fullSheetOf(rogue).weight);
});

it.each([
  ['heroes.badLevel', { kind: 'level', level: 0 }],
  ['heroes.badLevel', { kind: 'level', level: 21 }],
  ['heroes.badLevel', { kind: 'level', level: 1.5 }],
  ['heroes.badCount', { kind: 'coins', coins: { gp: -1 } }],
  ['heroes.badCount', { kind: 'item', id: 'torch', count: -1 }],
  ['heroes.badChoice', pick(4, 'scores', 'luck')],
  ['heroes.badChoice', pick(9, 'scores', 'wisdom')],
  ['heroes.longText', { kind: 'person', person: { notes: 'x'.repeat(10_001) } }],
  ['heroes.emptyName', { kind: 'ownItem', entry: { name: ' ' } }],
  ['heroes.noSuchEntry', { kind: 'item', id: 'constructor', count: 1 }],
  ['heroes.doesNotFit', { kind: 'wear', place: 'armor', id: 'shield' }],
])('%s refuses a bad edit (%#)', (code, edit) => {
  expect(editCharacter(cleric, edit).refusal.code).toBe(code);
});
