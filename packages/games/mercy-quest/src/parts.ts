import { part, type Part } from '@pocket-arcade/stage';

export const played: Part<typeof import('./played.ts')> = part(() => import('./played.ts'));
export const owned: Part<typeof import('./owned.ts')> = part(() => import('./owned.ts'));
export const storied: Part<typeof import('./story/storied.ts')> = part(() => import('./story/storied.ts'));
