import type { Scoring } from '../../index.ts';
import type { Pong } from './types.ts';

export const scoring: Scoring<Pong> = { of: ({ score }) => score || null };
