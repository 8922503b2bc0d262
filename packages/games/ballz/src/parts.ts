import { part, type Part } from '@pocket-arcade/stage';
import { takeTypeface } from './typeface.ts';

export const played: Part<typeof import('./played.ts')> = part(() =>
  import('./played.ts').then(takeTypeface),
);
export const owned: Part<typeof import('./owned.ts')> = part(() => import('./owned.ts').then(takeTypeface));
