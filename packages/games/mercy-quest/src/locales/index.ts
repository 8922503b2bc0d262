export { de } from './de.ts';
export { es } from './es.ts';
export { fr } from './fr.ts';
export { ja } from './ja.ts';
