// The painters that an editor needs to show a maze as the game does. A cell is 16 units square.
export { paintGranny, paintRunner } from './figures.ts';
export { paintHedges } from './hedges.ts';
