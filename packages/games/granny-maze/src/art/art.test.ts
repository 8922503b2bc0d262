import { LIGHT_CELLS, hedgesOf } from '@pocket-arcade/core/granny-maze';
import { CLEAR, onceInSteps } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { SCENE } from '../scene/cameras.ts';
import { cutConfetti } from '../ending/confetti.ts';
import { HUGS } from '../ending/hugs.ts';
import { COVER, LIGHT } from '../palette.ts';
import { grannyFrameAt, grannySprite } from './figures.ts';
import { makeGrounds, makeNearHedges } from './grounds.ts';
import { LANDSCAPES } from './landscape.ts';
import { ornamentAt } from './hedges.ts';
import { SHADES_A_STEP, lightRow, shine } from './lantern.ts';
import { logoSprite } from './logo.ts';
import { CHASE, makeTableau } from './tableaux.ts';

/** Whether lamplight, and not only the moon's, falls on the ground so far from a lantern at 200, 200. */
function isLampLit(lantern, x, y) {
  const shades = { ground: new Uint8Array(400), tops: new Uint8Array(400) };
  lightRow(shades, lantern, { x: 0, y: 200 + Math.round(y) }, 0, 400);
  return shades.ground[200 + Math.round(x)] > LIGHT.moon * SHADES_A_STEP;
}

test('the light of Granny is round, with a radius of three cells', () => {
  const lantern = shine({ x: 200, y: 200 }, LIGHT_CELLS.granny, () => null);
  for (let angle = 0; angle < 6.28; angle += 0.1) {
    const at = (pixels) => isLampLit(lantern, pixels * Math.cos(angle), pixels * Math.sin(angle));
    expect([at(42), at(49)]).toEqual([true, false]);
  }
});

test('a hedge is lit, and the path behind it is not', () => {
  const lantern = shine({ x: 200, y: 200 }, LIGHT_CELLS.kitty, (x) => (x === 13 ? 'hedge' : null));
  expect([16, 36, -36].map((x) => isLampLit(lantern, x, 0))).toEqual([true, false, true]);
});

test('Granny looks about in six different frames, one a second', () => {
  expect([0, 59, 60, 359, 360].map(grannyFrameAt)).toEqual([0, 0, 1, 5, 0]);
  expect(new Set([0, 1, 2, 3, 4, 5].map((frame) => grannySprite(frame).inks.join(''))).size).toBe(6);
});

test('only a hedge that stands alone becomes an ornament', () => {
  const isHedge = hedgesOf({ rows: ['..........', '.#.###.##.', '...###....', '...###....', '..........'] });
  expect([1, 4, 7].map((x) => ornamentAt(isHedge, x, 1)?.sprite.width)).toEqual([16, 48, undefined]);
});

test('every ink of the cover, the endings and the name has a colour', () => {
  const layers = [CHASE, HUGS.kitty, HUGS.bear]
    .flatMap(Object.values)
    .flatMap((plan) => Object.values(onceInSteps(() => makeTableau(plan, SCENE))()));
  const grounds = [makeGrounds, makeNearHedges].map((make) =>
    onceInSteps(() => make({ x: 0, y: 0, ...SCENE }, LANDSCAPES.wide))(),
  );
  const inks = new Set([...layers, ...grounds, logoSprite()].flatMap((sprite) => sprite.inks));
  expect([...inks].filter((ink) => !(ink in COVER))).toEqual([CLEAR]);
});

test('confetti is 10–20 wide and half as tall, falls 1–5 and spins within ±0.05', () => {
  const pieces = cutConfetti();
  const range = (name) => [Math.min, Math.max].map((end) => end(...pieces.map((piece) => piece[name])));
  const within = (name, least, most) => range(name).every((value) => value >= least && value <= most);
  expect([within('width', 10, 20), within('fall', 1, 5), within('spin', -0.05, 0.05)]).toEqual([
    true,
    true,
    true,
  ]);
  expect(range('fall')[1] - range('fall')[0]).toBeGreaterThan(3);
  expect(pieces.filter(({ width, height }) => height !== width / 2)).toEqual([]);
});
