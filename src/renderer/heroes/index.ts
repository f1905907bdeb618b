// What the outpost may take from the heroes' window.
export { heroFigure } from './figure/heroFigure';
