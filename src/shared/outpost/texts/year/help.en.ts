import type { GameHelp } from '../../../texts/help';

export const yearRulesEn: GameHelp['rules'] = [
  {
    title: 'The year',
    points: [
      'Hold the outpost for 48 days. A raid comes every sixth, and the scouts name its lanes four days ahead. You lose when Hope runs out, or to the last chief.',
      'The last raid is won when its chief falls, whoever else is standing, and burnt fields do not end it. Each other raider on the field takes 1 off every hit on that chief.',
      'A burnt field, a raider who gets away or a hungry day costs 1 Hope, and a death 2. One raid costs at most 4, and a clean defence restores 1.',
      'Fields are harvested and sown again by themselves, near the frost with a quicker crop. The first field of a lane is the first to burn.',
      'Everyone eats 1 food a day. In winter they eat 2, and nothing grows: store for it.',
      'A hero who falls is wounded for eight days, or until two salves are used. One who falls while wounded dies. Volunteers fill empty places, and always come back.',
      'A raid pays gold, a relic and experience, whether won or lost. A retreat pays none of them.',
    ],
  },
];
