// The warlock's eldritch invocations.
import type { Feature } from '../effects';
import type { SpellId } from '../spells';
import type { SpellUse } from '../words';
import { EXTRA_ATTACK } from './common';

const group = 'invocation';
const BLAST: Feature = { group, needs: { spell: 'eldritch-blast' } };

const casting =
  (use: SpellUse) =>
  (level: number, spell: SpellId): Feature => ({
    group,
    level,
    effects: [{ kind: 'spells', spells: { 1: [spell] }, use }],
  });
const atWill = casting('atWill');
const onceADay = casting('longRestWithSlot');

export const INVOCATIONS = {
  'eldritch-invocation-agonizing-blast': {
    ...BLAST,
    effects: [{ kind: 'spellDamage', ability: 'charisma', only: { spell: 'eldritch-blast' } }],
  },
  'eldritch-invocation-armor-of-shadows': atWill(2, 'mage-armor'),
  'eldritch-invocation-beast-speech': atWill(2, 'speak-with-animals'),
  'eldritch-invocation-beguiling-influence': {
    group,
    effects: [{ kind: 'training', skills: ['deception', 'persuasion'] }],
  },
  'eldritch-invocation-book-of-ancient-secrets': {
    group,
    needs: { feature: 'pact-of-the-tome' },
    effects: [
      {
        kind: 'choice',
        topic: 'spell',
        from: 'any',
        spellLevel: 1,
        ritual: true,
        as: 'bonus',
        use: 'ritual',
        count: 2,
      },
    ],
  },
  'eldritch-invocation-devils-sight': {
    group,
    effects: [{ kind: 'sense', sense: 'devils-sight', feet: 120 }],
  },
  'eldritch-invocation-eldritch-sight': atWill(2, 'detect-magic'),
  'eldritch-invocation-eldritch-spear': BLAST,
  'eldritch-invocation-eyes-of-the-rune-keeper': { group },
  'eldritch-invocation-fiendish-vigor': atWill(2, 'false-life'),
  'eldritch-invocation-gaze-of-two-minds': { group },
  'eldritch-invocation-mask-of-many-faces': atWill(2, 'disguise-self'),
  'eldritch-invocation-misty-visions': atWill(2, 'silent-image'),
  'eldritch-invocation-repelling-blast': BLAST,
  'eldritch-invocation-thief-of-five-fates': onceADay(2, 'bane'),
  'eldritch-invocation-voice-of-the-chain-master': {
    group,
    needs: { feature: 'pact-of-the-chain' },
  },
  'eldritch-invocation-mire-the-mind': onceADay(5, 'slow'),
  'eldritch-invocation-one-with-shadows': { group, level: 5 },
  'eldritch-invocation-sign-of-ill-omen': onceADay(5, 'bestow-curse'),
  'eldritch-invocation-thirsting-blade': {
    group,
    level: 5,
    needs: { feature: 'pact-of-the-blade' },
    effects: [EXTRA_ATTACK],
  },
  'eldritch-invocation-bewitching-whispers': onceADay(7, 'compulsion'),
  'eldritch-invocation-dreadful-word': onceADay(7, 'confusion'),
  'eldritch-invocation-sculptor-of-flesh': onceADay(7, 'polymorph'),
  'eldritch-invocation-ascendant-step': atWill(9, 'levitate'),
  'eldritch-invocation-minions-of-chaos': onceADay(9, 'conjure-elemental'),
  'eldritch-invocation-otherworldly-leap': atWill(9, 'jump'),
  'eldritch-invocation-whispers-of-the-grave': atWill(9, 'speak-with-dead'),
  'eldritch-invocation-lifedrinker': {
    group,
    level: 12,
    needs: { feature: 'pact-of-the-blade' },
    effects: [{ kind: 'number', amount: { modifier: 'charisma', min: 1 } }],
  },
  'eldritch-invocation-chains-of-carceri': {
    ...atWill(15, 'hold-monster'),
    needs: { feature: 'pact-of-the-chain' },
  },
  'eldritch-invocation-master-of-myriad-forms': atWill(15, 'alter-self'),
  'eldritch-invocation-visions-of-distant-realms': atWill(15, 'arcane-eye'),
  'eldritch-invocation-witch-sight': { group, level: 15 },
} satisfies Record<string, Feature>;
