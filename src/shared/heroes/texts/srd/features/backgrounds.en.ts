import type { BACKGROUND_FEATURES } from '../../../srd/backgrounds';
import type { Entry } from '../entry';

// prettier-ignore
export const backgroundsEn: Record<keyof typeof BACKGROUND_FEATURES, Entry> = {
  'shelter-of-the-faithful': { name: 'Shelter of the Faithful', summary: 'You can lead your faith’s rites. Its temples heal and tend your party for free (you supply spell components), and believers keep you modestly. Priests of your home temple give any help that is not dangerous.' },
  'past-caravan-guard': { name: 'Caravan Guard', summary: 'You guarded other people’s goods, and diced away the halts. Any caravan will carry and feed your party in return for standing watch.' },
  'past-pathfinder': { name: 'Pathfinder', summary: 'You led travellers where the roads gave out. You can retrace any route that you have walked, and villagers tell you of fords and shelters.' },
  'past-scribe': { name: 'Scribe', summary: 'You copied out other people’s adventures until you wanted your own. Clerks take you for one of theirs, and let you into any archive that is not secret.' },
  'past-smuggler': { name: 'Smuggler', summary: 'Your cargo never quite matched its papers. In any town, an evening’s asking finds you a quiet way past the gates and a buyer with no questions.' },
  'past-strolling-player': { name: 'Strolling Player', summary: 'You have played monarchs and ghosts at every fair. Travelling troupes share their gossip, lend you costumes and will hide you among the cast.' },
  'past-deckhand': { name: 'Deckhand', summary: 'You scrubbed decks and learned the stars. In any port you soon hear which ships have come and gone, and what they really carried.' },
  'past-own': { name: 'A Past of Your Own', summary: 'You write the story, and pick a tool and a language. Agree with the game master on one small favour that your past can still win you.' },
};
