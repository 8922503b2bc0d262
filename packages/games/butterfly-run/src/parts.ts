import { part, type Part } from '@pocket-arcade/stage';

export const played: Part<typeof import('./played.ts')> = part(() => import('./played.ts'));
export const owned: Part<typeof import('./owned.ts')> = part(() => import('./owned.ts'));
export const raced: Part<typeof import('./scene/ghost.ts')> = part(() => import('./scene/ghost.ts'));
