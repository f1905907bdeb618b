import { must } from '../heroes.testing';
import { applyAction } from './apply';
import { playView } from './views';

/** Dice that show these faces in turn, and then 2s. */
const loaded = (...faces) => ({
  below: (sides) => Math.min(faces.shift() ?? 2, sides) - 1,
});

/** Takes the actions in turn. An action's `faces` are what its dice show. */
export const played = (hero, ...actions) =>
  actions.reduce(
    (last, { faces = [], ...action }) => must(applyAction(last, action, loaded(...faces))),
    hero,
  );

export const refusalOf = (hero, action) => applyAction(hero, action, loaded()).refusal;

export const seen = (hero) => playView([hero], hero).hero;
export const vitals = (hero) => seen(hero).sheet.vitals;
export const latest = (hero) => seen(hero).latest;
export const totals = (hero) => latest(hero).rolls.map(({ total }) => total);
export const notes = (hero) => latest(hero).notes.map(({ kind }) => kind);

export function left(hero, id) {
  const { resources, spellcasting } = seen(hero).sheet;
  return [...resources, ...(spellcasting?.slots ?? [])].find((pool) => pool.id.startsWith(id)).left;
}

export const hurt = (amount, more = {}) => ({ kind: 'damage', amount, ...more });
export const use = (id, more = {}) => ({ kind: 'use', id, ...more });
export const cast = (id, way, ...faces) => ({ kind: 'cast', id, way, faces });
export const suffer = (id) => ({ kind: 'condition', id, on: true });
export const SHORT_REST = { kind: 'rest', length: 'short' };
export const LONG_REST = { kind: 'rest', length: 'long' };
