// What the player has typed or chosen, and the main process has not heard yet.
const PAUSE_MS = 400;

const drafts = new Map<() => unknown, ReturnType<typeof setTimeout>>();

/** Runs `commit` when the player pauses, or sooner if anything else is about to happen. */
export function commitSoon(commit: () => unknown): void {
  clearTimeout(drafts.get(commit));
  drafts.set(commit, setTimeout(commitDrafts, PAUSE_MS));
}

/** Starts every waiting commit. Calls keep their order, so the next one finds them done. */
export function commitDrafts(): void {
  const waiting = [...drafts];
  drafts.clear();
  for (const [commit, timer] of waiting) {
    clearTimeout(timer);
    commit();
  }
}
