import type { INVOCATIONS } from '../../../srd/classes/invocations';
import type { SpellId } from '../../../srd/spells';
import type { Entry } from '../entry';
import { spell } from './common.en';

const atWill = (id: SpellId): string => `Cast ${spell(id)} at will, with no slot.`;

const onceADay = (id: SpellId): string =>
  `Cast ${spell(id)} with a warlock slot. Once per long rest.`;

// prettier-ignore
export const invocationsEn: Record<keyof typeof INVOCATIONS, Entry> = {
  'eldritch-invocation-agonizing-blast': { name: 'Agonising Blast', summary: `Each beam of ${spell('eldritch-blast')} adds your Charisma modifier to its damage.` },
  'eldritch-invocation-armor-of-shadows': { name: 'Armour of Shadows', summary: `Cast ${spell('mage-armor')} on yourself at will, with no slot or materials.` },
  'eldritch-invocation-beast-speech': { name: 'Beast Speech', summary: atWill('speak-with-animals') },
  'eldritch-invocation-beguiling-influence': { name: 'Beguiling Influence', summary: 'You are proficient in Deception and Persuasion.' },
  'eldritch-invocation-book-of-ancient-secrets': { name: 'Book of Ancient Secrets', summary: 'Write two level 1 rituals of any class in your Book of Shadows. With it in hand you cast them, as rituals only; your known ritual spells can be cast so too. Copy in others that you find, up to half your level rounded up, at 2 hours and 50 gp a spell level.' },
  'eldritch-invocation-devils-sight': { name: 'Devil’s Sight', summary: 'Darkness, even magical, does not hinder your sight within 120 feet.' },
  'eldritch-invocation-eldritch-sight': { name: 'Eldritch Sight', summary: atWill('detect-magic') },
  'eldritch-invocation-eldritch-spear': { name: 'Eldritch Spear', summary: `Your ${spell('eldritch-blast')} reaches 300 feet.` },
  'eldritch-invocation-eyes-of-the-rune-keeper': { name: 'Eyes of the Rune Keeper', summary: 'No script is closed to you: you read them all.' },
  'eldritch-invocation-fiendish-vigor': { name: 'Fiendish Vigour', summary: `Cast ${spell('false-life')} on yourself at will, at level 1, with no slot or materials.` },
  'eldritch-invocation-gaze-of-two-minds': { name: 'Gaze of Two Minds', summary: 'Action: touch a willing humanoid and use its senses, special ones too, until your next turn ends; each further action adds a round, anywhere on the same plane. Meanwhile you are blind and deaf yourself.' },
  'eldritch-invocation-mask-of-many-faces': { name: 'Mask of Many Faces', summary: atWill('disguise-self') },
  'eldritch-invocation-misty-visions': { name: 'Misty Visions', summary: `Cast ${spell('silent-image')} at will, with no slot or materials.` },
  'eldritch-invocation-repelling-blast': { name: 'Repelling Blast', summary: `Each beam of ${spell('eldritch-blast')} that hits can drive its target up to 10 feet straight back.` },
  'eldritch-invocation-thief-of-five-fates': { name: 'Thief of Five Fates', summary: onceADay('bane') },
  'eldritch-invocation-voice-of-the-chain-master': { name: 'Voice of the Chain Master', summary: 'Anywhere on the same plane, you can talk with your familiar in thought, use its senses and speak through it.' },
  'eldritch-invocation-mire-the-mind': { name: 'Mire the Mind', summary: onceADay('slow') },
  'eldritch-invocation-one-with-shadows': { name: 'One with Shadows', summary: 'Action, in dim light or darkness: turn invisible until you move, act or react.' },
  'eldritch-invocation-sign-of-ill-omen': { name: 'Sign of Ill Omen', summary: onceADay('bestow-curse') },
  'eldritch-invocation-thirsting-blade': { name: 'Thirsting Blade', summary: 'The Attack action gives you two attacks with your pact weapon.' },
  'eldritch-invocation-bewitching-whispers': { name: 'Bewitching Whispers', summary: onceADay('compulsion') },
  'eldritch-invocation-dreadful-word': { name: 'Dreadful Word', summary: onceADay('confusion') },
  'eldritch-invocation-sculptor-of-flesh': { name: 'Sculptor of Flesh', summary: onceADay('polymorph') },
  'eldritch-invocation-ascendant-step': { name: 'Ascendant Step', summary: `Cast ${spell('levitate')} on yourself at will, with no slot or materials.` },
  'eldritch-invocation-minions-of-chaos': { name: 'Minions of Chaos', summary: onceADay('conjure-elemental') },
  'eldritch-invocation-otherworldly-leap': { name: 'Otherworldly Leap', summary: `Cast ${spell('jump')} on yourself at will, with no slot or materials.` },
  'eldritch-invocation-whispers-of-the-grave': { name: 'Whispers of the Grave', summary: atWill('speak-with-dead') },
  'eldritch-invocation-lifedrinker': { name: 'Lifedrinker', summary: 'Hits with your pact weapon add your Charisma modifier (at least 1) as necrotic damage.' },
  'eldritch-invocation-chains-of-carceri': { name: 'Chains of Carceri', summary: `Cast ${spell('hold-monster')} on a celestial, fiend or elemental at will, with no slot or materials; on any one creature, once per long rest.` },
  'eldritch-invocation-master-of-myriad-forms': { name: 'Master of Myriad Forms', summary: atWill('alter-self') },
  'eldritch-invocation-visions-of-distant-realms': { name: 'Visions of Distant Realms', summary: atWill('arcane-eye') },
  'eldritch-invocation-witch-sight': { name: 'Witch Sight', summary: 'Within 30 feet, you see shapechangers, and creatures masked by illusion or transmutation, as they really are.' },
};
