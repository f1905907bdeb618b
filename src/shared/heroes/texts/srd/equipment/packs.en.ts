import type { PackId } from '../../../srd/equipment';
import type { Entry } from '../entry';

// prettier-ignore
export const packsEn: Record<PackId, Entry> = {
  'burglars-pack': { name: 'Burglar’s pack', summary: 'A backpack with what a break-in needs: crowbar, pitons, rope, lantern and more, and food for 5 days.' },
  'diplomats-pack': { name: 'Diplomat’s pack', summary: 'A chest with fine clothes, perfume, a lamp and everything for writing and sealing letters.' },
  'dungeoneers-pack': { name: 'Dungeoneer’s pack', summary: 'A backpack with a crowbar, hammer, pitons, rope, torches, water, and food for 10 days.' },
  'entertainers-pack': { name: 'Entertainer’s pack', summary: 'A backpack with costumes, a disguise kit, a bedroll, candles, water, and food for 5 days.' },
  'explorers-pack': { name: 'Explorer’s pack', summary: 'A backpack with a bedroll, mess kit, rope, torches, water, and food for 10 days.' },
  'priests-pack': { name: 'Priest’s pack', summary: 'A backpack with vestments, a censer, incense, candles, a blanket, water, and food for 2 days.' },
  'scholars-pack': { name: 'Scholar’s pack', summary: 'A backpack with a learned book, parchment and writing things.' },
};
