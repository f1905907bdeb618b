const FONTS = ['Inter', 'Alegreya'];

/** Loads what any first screen needs, in the time that the main process takes to answer. */
export async function warmUp(): Promise<void> {
  // A font is a file for each alphabet. Left to load on demand, it has the page laid out twice.
  const fonts = FONTS.map((family) => document.fonts.load(`1em '${family}'`, 'A-я'));
  // The first formatter pays for reading the locales' data.
  new Intl.NumberFormat().format(0);
  await Promise.allSettled(fonts);
}
