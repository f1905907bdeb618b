import { expect } from '@playwright/test';

export const SMALLEST_WINDOW = [1024, 680];

/** Nothing on screen is cut off, or runs out of its box. */
export async function expectTidy({ page }, scene) {
  expect.soft(await page.evaluate(sidewaysOverflow), scene).toEqual([]);
  expect.soft(await page.evaluate(spiltText), scene).toEqual([]);
}

/** Runs in the page. Finds what sticks out sideways, and so is clipped or needs a scroll bar. */
function sidewaysOverflow() {
  const isCutOff = (element) => {
    const { overflowX, textOverflow } = getComputedStyle(element);
    const holdsText = element.matches('.button, .tab') || /auto|scroll/.test(overflowX);
    return (
      holdsText && textOverflow !== 'ellipsis' && element.scrollWidth > element.clientWidth + 1
    );
  };
  const isOffScreen = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return (
      element.matches('button, input, select') && width > 0 && (left < 0 || right > innerWidth)
    );
  };
  return [...document.body.querySelectorAll('*')]
    .filter((element) => element.innerText?.trim() && (isCutOff(element) || isOffScreen(element)))
    .map((element) => `${element.className}: ${element.innerText.slice(0, 60)}`);
}

/** Runs in the page. Finds text that has wrapped out of the bottom of a box too low for it. */
function spiltText() {
  const isSpilt = (element) => {
    const { overflowY, display } = getComputedStyle(element);
    if (overflowY !== 'visible' || !/flex|grid/.test(display)) return false;
    const { bottom } = element.getBoundingClientRect();
    return [...element.children].some(
      (child) =>
        child.innerText?.trim() &&
        getComputedStyle(child).position === 'static' &&
        child.getBoundingClientRect().bottom > bottom + 3,
    );
  };
  return [...document.body.querySelectorAll('*')]
    .filter(isSpilt)
    .map((element) => `${element.className}: ${element.innerText.slice(0, 60)}`);
}

/** Runs in the page. Finds words in Latin letters, in what is shown and in what is read out. */
export function latinWords() {
  const shown = document.body.cloneNode(true);
  for (const foreign of shown.querySelectorAll('[lang=en], kbd, script')) foreign.remove();
  const spoken = [...shown.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-description', 'data-hint', 'placeholder'].map((name) =>
      element.getAttribute(name),
    ),
  );
  const walker = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) spoken.push(walker.currentNode.data);
  return [...new Set(spoken.join(' ').match(/[A-Za-z]{3,}/g))];
}
