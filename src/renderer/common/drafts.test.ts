import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { commitDrafts, commitSoon } from './drafts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('typed text reaches the game, and so the autosave, 0.4 s after the last key', () => {
  const commit = vi.fn();
  commitSoon(commit);
  vi.advanceTimersByTime(300);
  commitSoon(commit);
  vi.advanceTimersByTime(399);
  expect(commit).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(commit).toHaveBeenCalledOnce();
});

test('before anything else happens, every draft is committed, in order and once', () => {
  const committed = [];
  for (const field of ['name', 'notes']) commitSoon(() => committed.push(field));
  commitDrafts();
  expect(committed).toEqual(['name', 'notes']);
  vi.runAllTimers();
  expect(committed).toHaveLength(2);
});
