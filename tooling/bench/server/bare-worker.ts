// Bare `verify`, from the installed package, on replays that are already parsed.
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import type { Replay } from '@pocket-arcade/core';

const { app, replays } = workerData as { app: string; replays: Replay[] };
const installed = createRequire(`${app}/`);
const { verify } = installed('pocket-arcade/core') as typeof import('@pocket-arcade/core');
const { titles } = installed('pocket-arcade/titles') as typeof import('@pocket-arcade/core/titles');

parentPort?.on('message', async (game: string) => {
  const loaded = await titles.find(({ slug }) => slug === game)?.load();
  const replay = replays.find((each) => each.game === game);
  parentPort?.postMessage(loaded && verify(loaded.rules, replay));
});
