// What the outpost may take from the battle's window.
export { unitLooks } from './unitFigures';
