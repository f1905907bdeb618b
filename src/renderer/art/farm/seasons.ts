/** The colours that a season gives to the whole picture. */
export interface Palette {
  sky: string[];
  /** The far hills, and the near. */
  hills: [string, string];
  /** From the horizon to the foreground. */
  grass: string[];
  /** The kept grass of a plot. */
  turf: string;
  tufts: string;
  path: string;
  crowns: string[];
  needles: string;
  flowers: string[];
}

export const PALETTES = {
  spring: {
    sky: ['#79c4f2', '#e4f6f2'],
    hills: ['#a9d6c4', '#9bd47e'],
    grass: ['#9ad866', '#78c456'],
    turf: '#a6de6c',
    tufts: '#58a845',
    path: '#ecd9a4',
    crowns: ['#7fcf55', '#fbbdd4', '#68c05a', '#ffe6ee'],
    needles: '#3f9c62',
    flowers: ['#fff', '#ffc4dc', '#ffe66b'],
  },
  summer: {
    sky: ['#3fa5ee', '#c9efff'],
    hills: ['#7fc0b0', '#6ab95c'],
    grass: ['#7cc548', '#52a63e'],
    turf: '#8fd052',
    tufts: '#3c8c38',
    path: '#f0d48e',
    crowns: ['#3f9f42', '#58b343', '#2f9150'],
    needles: '#27794f',
    flowers: ['#f0483a', '#6f9bf5', '#fff'],
  },
  autumn: {
    sky: ['#86b4d6', '#ffe3b0'],
    hills: ['#c9ac9c', '#d0a656'],
    grass: ['#dcc862', '#bdb04c'],
    turf: '#c6cc5e',
    tufts: '#a08432',
    path: '#f5dfb2',
    crowns: ['#f08a2c', '#d9502f', '#f5bd38'],
    needles: '#447a52',
    flowers: [],
  },
  winter: {
    sky: ['#8fa9d9', '#f3e6ee'],
    hills: ['#b9c6e6', '#dbe6f7'],
    grass: ['#f4f8ff', '#d7e4f6'],
    turf: '#f7fbff',
    tufts: '#b1c3e0',
    path: '#d3d0e2',
    crowns: ['#eef5ff', '#dcebfb'],
    needles: '#3b7a72',
    flowers: [],
  },
} satisfies Record<string, Palette>;

export type Season = keyof typeof PALETTES;
