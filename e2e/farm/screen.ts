// The parts of the farm's window.
export const button = (page, name) => page.getByRole('button', { name }).first();
export const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
export const money = (page) => page.getByTestId('money');

/** A plot, such as "C1", or a building of the yard. */
export const place = (page, id) => page.locator(`[data-place=${id}]`);

/** A thing on the shelf under the land. */
export const tile = (page, name) => button(page.getByRole('toolbar'), name);

export const plotWith = (page, name) =>
  page.locator(`[data-place][aria-label*=": ${name}"]`).first();
