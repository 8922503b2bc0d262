export { title } from '../../lamps/src/title.ts';
