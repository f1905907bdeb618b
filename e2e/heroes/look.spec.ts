import { expectAccessible } from '../support/accessibility';
import { expect, test } from '../support/test';
import { button, sheet } from './support';

test("a hero's look is changed from the portrait, and one Undo takes it back", async ({ app }) => {
  await button(app, 'Roll a hero').click();
  const outline = () =>
    sheet(app)
      .locator('path')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')).join());
  await expect(sheet(app)).toBeVisible();
  const original = await outline();

  const beards = app.page.getByRole('radiogroup', { name: 'Beard' });
  const braided = beards.getByRole('radio', { name: 'Braided' });
  await button(app, 'Change appearance').click();
  await beards.getByRole('radio', { name: 'Long' }).check();
  await app.page.keyboard.press('ArrowRight');
  await app.page.getByRole('radio', { name: 'Mohawk' }).check();
  await expectAccessible(app);
  await button(app, 'Apply').click();
  await expect.poll(outline).not.toBe(original);

  await button(app, 'Change appearance').press('Enter');
  await expect(braided).toBeChecked();
  await app.page.keyboard.press('Escape');
  await button(app, 'Undo').click();
  await expect.poll(outline).toBe(original);
});
