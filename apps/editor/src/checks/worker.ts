import type { Level } from '@pocket-arcade/levels';
import { examine } from './findings.ts';

addEventListener('message', ({ data }: MessageEvent<Level>) => postMessage(examine(data)));
