import { once, type Palette } from '@pocket-arcade/stage';
import { lightAt } from './light.ts';

/** The colours of noon, for a painting, which looks the same at any hour. */
export const daylight: () => Palette = once(() => lightAt(12 * 60).open);
