/** Takes over the page's animation frames. Gives a way to let so many seconds pass, frame by frame. */
export async function holdFrames(page) {
  await page.evaluate(() => {
    const waiting = new Map();
    let lastId = 0;
    let now = performance.now();
    const nextRealFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => (waiting.set(--lastId, callback), lastId);
    const cancelRealFrame = cancelAnimationFrame.bind(window);
    window.cancelAnimationFrame = (id) => waiting.delete(id) || cancelRealFrame(id);
    window.passFrames = async (count, ms) => {
      for (let frame = 0; frame < count; frame++) {
        now += ms;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        // The page's own updates come between frames.
        await new Promise((resolve) => setTimeout(resolve));
      }
    };
    // A frame that was asked for earlier still comes by itself.
    return new Promise((resolve) => nextRealFrame(() => resolve((now = performance.now()))));
  });
  return (seconds, frames = Math.ceil(seconds * 10)) =>
    page.evaluate((pass) => window.passFrames(...pass), [frames, (seconds * 1000) / frames]);
}
