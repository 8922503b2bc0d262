// What loads at the visitor's first press.
import { SETTINGS_CSS } from './screens/settings-styles.ts';
import { ENDING_CSS } from './ending/styles.ts';

export { Settings } from './screens/settings.tsx';
export { Keepsake } from './ending/keepsake.tsx';
export { soundtrack } from './sounds.ts';
export const css: string = SETTINGS_CSS + ENDING_CSS;
