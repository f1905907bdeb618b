import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { holdFrames } from '../support/film';
import { battleScreen } from './screen';

const FRAMES_A_SECOND = 20;
/** Of the showcase battle: swords, a death, arrows, a buff and a disease. */
const MOVES = { from: 95, to: 105 };

/** Films the battle on show frame by frame, and joins the frames with libwebp's `img2webp`. */
export async function filmBattle(app, t, scratch, path) {
  const screen = battleScreen(app, t);
  await screen.seek(MOVES.from);
  const pass = await holdFrames(app.page);
  await screen.button(t.battle.playback.play).click();
  const frames = [];
  while (Number(await screen.timeline.inputValue()) < MOVES.to) {
    await pass(1 / FRAMES_A_SECOND, 1);
    frames.push(join(scratch, `${frames.length}.png`));
    await app.page.screenshot({ path: frames.at(-1) });
  }
  const options = ['-lossy', '-q', '70', '-m', '2', '-d', String(1000 / FRAMES_A_SECOND)];
  execFileSync('img2webp', [...options, ...frames, '-o', path]);
}
