import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundsOf, check, startRun, stepRun, toInput, withScheme } from '../../index.ts';
import { autopilot } from './autopilot.ts';
import { rules } from './rules.ts';
import { targets } from './targets.ts';
import { HOUSE, SCENES, SIZE, STEPS, STEP_TICKS, TICKS } from './tuning.ts';
import type { CafeEvent, Command, Options } from './types.ts';

function visit(options: Partial<Options> = {}, seed = 1) {
  const run = startRun(rules, { seed, options });
  const events: CafeEvent[] = [];
  const send = (...commands: Command[]) => void events.push(...stepRun(rules, run, toInput({ commands })));
  const wait = (ticks: number) => Array.from({ length: ticks }, () => send());
  return {
    state: run.state,
    send,
    wait,
    seen: () => rules.snapshot(run.state),
    count: (type: string) => events.filter((event) => event.type === type).length,
    go(scene: Options['scene']) {
      send({ type: 'go', scene });
      wait(TICKS.swing);
    },
  };
}

const recordings = (...names: string[]) => names.map((name) => ({ src: name, title: name }));

describe('the door', () => {
  test('knocks once until the pointer leaves', () => {
    const cafe = visit();
    cafe.send({ type: 'hover', target: 'door' }, { type: 'hover', target: 'door' });
    cafe.wait(100);
    expect(cafe.count('knock')).toBe(1);
    cafe.send({ type: 'leave', target: 'door' }, { type: 'hover', target: 'door' });
    expect(cafe.count('knock')).toBe(2);
  });

  test('opens once however often it is clicked, and leads in and out', () => {
    const cafe = visit();
    cafe.send({ type: 'go', scene: 'room' });
    cafe.go('room');
    expect([cafe.state.scene, cafe.count('door')]).toEqual(['room', 1]);
    cafe.go('street');
    expect([cafe.state.scene, cafe.count('door')]).toEqual(['street', 2]);
  });
});

describe('the boombox', () => {
  test('starts on the first entry only, and coming in again changes nothing', () => {
    const cafe = visit();
    expect(cafe.seen().playing).toBe(false);
    cafe.go('room');
    expect(cafe.seen().playing).toBe(true);
    cafe.send({ type: 'skip', by: 1 }, { type: 'toggle' });
    cafe.go('street');
    cafe.go('room');
    expect(cafe.seen()).toMatchObject({ playing: false, track: { index: 1 } });
  });

  test('wraps both ways, and plays when skipped while paused', () => {
    const cafe = visit({ scene: 'boombox' });
    cafe.send({ type: 'toggle' }, { type: 'skip', by: -1 });
    expect(cafe.seen()).toMatchObject({ playing: true, track: { index: HOUSE.tracks - 1 } });
    cafe.send({ type: 'skip', by: 1 });
    expect(cafe.seen().track.index).toBe(0);
  });

  test("passes a broken track in the direction of travel, and ends on the cafe's own", () => {
    const cafe = visit({ scene: 'boombox', tracks: recordings('a', 'b', 'c') });
    cafe.send({ type: 'skip', by: -1 }, { type: 'missing', src: 'c' });
    expect(cafe.seen().track.own?.src).toBe('b');
    cafe.send({ type: 'skip', by: 1 }, { type: 'missing', src: 'a' });
    expect(cafe.seen().track.own?.src).toBe('b');
    cafe.send({ type: 'missing', src: 'b' });
    expect(cafe.seen()).toMatchObject({ playing: true, track: { index: 0, own: null } });
  });
});

test('the books show every quote before any again, and none twice running', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 9 }), (seed, count) => {
      const cafe = visit(
        { scene: 'books', quotes: Array.from({ length: count }, (_, index) => `Line ${index}`) },
        seed,
      );
      const read = Array.from({ length: 3 * count }, () => {
        const { own } = cafe.seen().quote;
        cafe.send({ type: 'read' });
        return own?.text;
      });
      expect(new Set(read.slice(0, count)).size).toBe(count);
      expect(read.filter((text, index) => text === read[index - 1])).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a coffee is made in order, one step at a time, and then another can be', () => {
  const cafe = visit({ scene: 'coffee' });
  cafe.send({ type: 'make', step: 'pour' });
  expect([cafe.count('notYet'), cafe.count('pour')]).toEqual([1, 0]);
  for (const step of STEPS) {
    cafe.send({ type: 'make', step }, { type: 'make', step });
    cafe.wait(STEP_TICKS[step]);
    expect(cafe.count(step)).toBe(1);
  }
  expect(cafe.seen()).toMatchObject({ served: 1, step: 'grind', working: false });
});

test('the gallery reaches pictures beyond those on the wall, and wraps', () => {
  const cafe = visit({ scene: 'gallery', artworks: recordings('a', 'b', 'c', 'd', 'e') });
  cafe.send({ type: 'browse', by: -1 });
  expect(cafe.seen().picture).toMatchObject({ index: 4, count: 5, own: { title: 'e' } });
});

test('the frame hides a different tree each time', () => {
  const cafe = visit({ scene: 'room' });
  cafe.go('tree');
  const first = cafe.state.tree.seed;
  cafe.send({ type: 'regrow' });
  expect([cafe.state.scene, cafe.count('secret')]).toEqual(['tree', 1]);
  expect(cafe.state.tree.seed).not.toBe(first);
});

test('every target lies inside its scene, and sends commands that a host could', () => {
  for (const { outline, activate } of SCENES.flatMap((scene) => targets(visit({ scene }).state))) {
    const { x, y, width, height } = boundsOf(outline);
    expect(Math.min(x, y, SIZE.width - x - width, SIZE.height - y - height)).toBeGreaterThanOrEqual(0);
    expect(check(rules.commands!, activate)).toEqual(activate);
  }
});

test.each(SCENES)(
  'each target of the %s is 44 px each way on a phone, and has that room to itself',
  (scene) => {
    const pixels = 360 / SIZE.width;
    const boxes = targets(visit({ scene }).state).map(({ id, outline, activate }) => ({
      id,
      does: JSON.stringify(activate),
      ...boundsOf(outline),
    }));
    const cramped = boxes.filter(({ width, height }) => Math.min(width, height) * pixels < 44);
    const crowded = boxes.flatMap((one) =>
      boxes.flatMap((other) => {
        const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
        const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
        return one.does !== other.does && Math.min(across, down) * pixels > 1 ? `${one.id} ${other.id}` : [];
      }),
    );
    expect([cramped, crowded]).toEqual([[], []]);
  },
);

test('six stamps fill the card, and the way back then leads to the keepsake, once', () => {
  const cafe = visit({ scene: 'room' });
  const wayBack = () => targets(cafe.state).find(({ id }) => id === 'back')?.activate;
  cafe.send({ type: 'pet' });
  for (const scene of ['boombox', 'books', 'gallery', 'tree', 'coffee', 'keepsake'] as const) cafe.go(scene);
  expect(cafe.seen().keepsake?.stamps).toEqual(['boombox', 'books', 'gallery', 'cat', 'tree']);
  cafe.go('coffee');
  for (const step of STEPS) {
    expect(wayBack()).toEqual({ type: 'back' });
    cafe.send({ type: 'make', step });
    cafe.wait(STEP_TICKS[step]);
  }
  expect(wayBack()).toEqual({ type: 'go', scene: 'keepsake' });
  cafe.go('keepsake');
  expect(cafe.seen().keepsake).toMatchObject({ served: 1, strokes: 1, treeSeed: cafe.state.tree.seed });
  expect(wayBack()).toEqual({ type: 'back' });
});

test.each([
  ['example.org/x', 'https://example.org/x'],
  ['www.example.org', 'https://www.example.org'],
  ['example.org:8080/x?y', 'https://example.org:8080/x?y'],
  ...['/work/tides', 'work/tides', './a.b/c', 'tides.html', 'cv.pdf#2', '#top', 'mailto:a@example.org'].map(
    (link) => [link, link],
  ),
])('the link %s leads to %s', (link, address) => {
  expect(withScheme(link)).toBe(address);
  expect(() => visit({ artworks: [{ src: 'a.png', title: 'A', link }] })).not.toThrow();
});

test('the autopilot comes in, makes a coffee and sees everything', () => {
  const cafe = visit();
  for (let tick = 0; tick < 5000; tick++) cafe.send(...(autopilot(cafe.state).commands ?? []));
  expect(new Set(cafe.state.visited)).toEqual(new Set(SCENES.filter((scene) => scene !== 'menu')));
  expect(cafe.state.coffee.served).toBeGreaterThan(0);
});

describe('props', () => {
  test('that change during a visit are taken in where the visitor stands', () => {
    const works = ['a', 'b', 'c', 'd', 'e'].map((title) => ({ src: `/${title}.png`, title }));
    const run = startRun(rules, { seed: 1, options: { artworks: works, tracks: works, quotes: 'One' } });
    stepRun(
      rules,
      run,
      toInput({ commands: [{ type: 'view', picture: 4 }, { type: 'skip', by: -1 }, { type: 'read' }] }),
    );
    rules.present(run.state, {
      ...run.options,
      artworks: works.slice(1),
      tracks: works.slice(0, 1),
      quotes: 'Two',
    });
    expect(rules.snapshot(run.state)).toMatchObject({
      picture: { count: 4, own: works[4] },
      track: { own: works[0] },
      quote: { own: { text: 'Two' } },
    });
  });

  const linked = (link: string) => () => visit({ artworks: [{ src: 'a.png', title: 'A', link }] });

  test.each(['https://example.com/a', 'mailto:a@example.com', '/work/a:b', 'work', '#top', '?a=b:c'])(
    '%s is a link',
    (link) => {
      expect(linked(link)).not.toThrow();
    },
  );

  test.each(['javascript:void 0', ' JavaScript:void 0', 'java\tscript:void 0', 'data:text/html,a', ''])(
    '%j is not',
    (link) => {
      expect(linked(link)).toThrow('artworks.0.link must be an https:');
    },
  );

  test.each([
    [{ scene: 'attic' }, 'scene must be "street" or'],
    [{ quotes: 7 }, 'quotes must be text'],
    [{ quotes: [{ author: 'Ana' }] }, 'quotes.0.text is missing'],
    [{ quotes: 'T\0e\0a\0' }, 'quotes must be text from a file saved as UTF-8'],
    [{ quotes: 'Tea\n'.repeat(2001) }, 'quotes must be at most 2000 quotes'],
    [{ tracks: [{ src: '', title: 'A' }] }, 'tracks.0.src must be text that is not empty'],
    [
      { artworks: recordings(...'a'.repeat(51).split('')) },
      'artworks must be a list whose length is at most 50',
    ],
  ])('a wrong one is named (%#)', (options, message) => {
    expect(() => visit(options as Partial<Options>)).toThrow(message);
  });
});
