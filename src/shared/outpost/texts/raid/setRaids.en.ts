import type { SetRaidId } from '../../raid/setRaids';

export const setRaidsEn: Record<SetRaidId, { name: string; story: string }> = {
  firstBlood: {
    name: 'First blood',
    story: 'A raider shows what it will do. Fell it first, and it does nothing.',
  },
  openLane: {
    name: 'The open lane',
    story: 'A blow down an empty lane burns a field. Step in, and take the wound.',
  },
  rightOrder: {
    name: 'In the right order',
    story: 'Orders go in any order. Let the ranger mark the zombie before the others strike.',
  },
  torches: {
    name: 'Torches',
    story: 'Fire flies over the front place. Only a back place stops it.',
  },
  oldBones: {
    name: 'Old bones',
    story: 'A skeleton gets up once, but loses its blow in doing so.',
  },
  twoBrutes: { name: 'Two brutes', story: 'They hit hard. It need not be you that they hit.' },
  sidestep: { name: 'Sidestep', story: 'An intent goes where its raider is shoved.' },
  nightWatch: {
    name: 'The night watch',
    story: 'Every round that the necromancer is left alone, there are more of them.',
  },
  warlord: { name: 'The warlord', story: 'Whoever stands beside him strikes half as hard again.' },
  thinLine: {
    name: 'A thin line',
    story: 'Two of you, and three lanes. Let the orcs do the work.',
  },
  vampire: { name: 'The vampire', story: 'He and his hunters all want the same throat.' },
  firebrand: {
    name: 'The firebrand',
    story: 'A torch every round, and a burn for whoever strikes him.',
  },
  longNight: { name: 'The long night', story: 'They are slow, and there is no end to them.' },
  horde: { name: 'The horde', story: 'Every orc in the hills. Make each blow count twice.' },
  lich: { name: 'The lich', story: 'Three of your friends lie in the graveyard. He knows where.' },
};
