// What keeps long bodies, coming and going, from filling the memory.
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { parseScore } from '../lib/checks/slices.ts';
import { createHandler } from '../lib/index.ts';
import { restlessRun, swellingBodies } from './long-bodies.ts';
import { visit } from './visitor.ts';

const GZIP = { 'content-encoding': 'gzip' };
const LENGTHS = { bodyBytes: 2_000_000, partBytes: 128 * 1024 };

let time = 0;
const limits = { bodyBytes: 2_000_000, sentBytes: 1_500_000, waitingBytes: 1 };
const handler = createHandler({ database: ':memory:', now: () => (time += 600_000), limits });
const { get, post, play } = visit(handler);
afterAll(() => handler.close());

const plain = (json) => ({ bytes: Buffer.from(json), isGzip: false });

test('a body that is read in slices is what JSON.parse makes of it', async () => {
  const awkward = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('\\', '"],[', '"changes":[', 'é😀'),
  );
  const counts = fc.constantFrom(0, 1, 255, 256, 257, 512, 3000);
  const property = fc.asyncProperty(awkward, counts, fc.nat(1), async (value, count, indent) => {
    const changes = Array.from({ length: count }, (_, tick) => [tick, value]);
    const room = 'é'.repeat(40_000);
    const score = { name: [value, room], replay: { seed: [value], options: { changes: [] }, changes, room } };
    const json = JSON.stringify(score, null, indent);
    for (const body of [plain(json), { bytes: gzipSync(json), isGzip: true }])
      expect(JSON.stringify(await parseScore(body, LENGTHS))).toBe(JSON.stringify(JSON.parse(json)));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('no long text is parsed, whatever its shape, and each shape gets a sentence', async () => {
  const { ticket, replay } = await play();
  const parse = vi.spyOn(JSON, 'parse');
  const refusals = {};
  for (const [shape, json] of Object.entries(swellingBodies(ticket, replay, 1_000_000))) {
    await parseScore(plain(json), LENGTHS).catch(() => {});
    const { status, body } = await post('/scores', gzipSync(json), GZIP);
    refusals[shape] = `${status} ${body.error}`;
  }
  expect(Math.max(...parse.mock.calls.map(([json]) => json.length))).toBeLessThan(LENGTHS.partBytes);
  parse.mockRestore();

  const overlong = '413 The body holds more than any run with options that this server ranks.';
  const tooMany = expect.stringMatching(/^422 replay.changes must be a list whose length is at most/);
  expect(refusals).toEqual({
    'nested lists': overlong,
    'numbers beside the changes': overlong,
    'keys in the options': overlong,
    'keys for changes': tooMany,
    'empty changes': '413 The body has more lists and objects than any replay.',
    'one long change': overlong,
    'changes past the ticks': tooMany,
  });
});

test('a long honest run is ranked, and its replay is sent only as fast as it is read', async () => {
  const { ticket, seed } = (await post('/tickets', { game: 'bubbles' })).body;
  const replay = await restlessRun(seed, 12_000);
  const json = JSON.stringify({ ticket, replay });
  const understated = gzipSync(json);
  understated.writeUInt32LE(200_000, understated.length - 4);
  for (const [body, error, headers] of [
    [json.slice(0, 300_000), 'The body is not JSON.'],
    [json.replace('{"tick":6000', '{tick:6000'), 'The body is not JSON.'],
    [gzipSync(json).subarray(0, -100), 'The body is not gzip.', GZIP],
    [understated, 'The body is not gzip.', GZIP],
    [json.padEnd(1_500_001), 'The body is past the limit of 1500000 bytes.'],
  ])
    expect((await post('/scores', body, headers)).body).toEqual({ error });
  const { status, body } = await post('/scores', gzipSync(json), GZIP);
  const path = `/replays/${body.id}`;
  expect([status, JSON.stringify((await get(path)).body)]).toEqual([201, JSON.stringify(replay)]);

  const fetchFrom = (address, method) =>
    handler.from(address, new Request(`http://127.0.0.1${path}`, { method }));
  const unread = await Promise.all(Array.from({ length: 40 }, () => fetchFrom('192.0.2.1')));
  expect(new Set(unread.map((response) => response.status))).toEqual(new Set([200, 429]));
  expect(await (await fetchFrom('192.0.2.2')).json()).toEqual(replay);
  await Promise.all(unread.map((response) => response.body.cancel()));
  for (let count = 0; count < 40; count++) await fetchFrom('192.0.2.1', 'HEAD');
  expect(await (await fetchFrom('192.0.2.1')).json()).toEqual(replay);
});

test('the rest of a body that is refused on its way is read and dropped, and does not pile up', async () => {
  let left = 100;
  const body = new ReadableStream({
    pull: (controller) => (--left > 0 ? controller.enqueue(new Uint8Array(65_536)) : controller.close()),
  });
  const request = new Request('http://127.0.0.1/scores', { method: 'POST', body, duplex: 'half' });
  expect((await handler(request)).status).toBe(413);
  await expect.poll(() => left).toBe(0);
});
