// What the editor draws with.
export { paintGranny, paintRunner } from './art/figures.ts';
export { paintHedges } from './art/hedges.ts';
