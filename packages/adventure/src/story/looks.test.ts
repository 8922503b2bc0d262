import { LARGEST_DRAWING, readQuest } from '@pocket-arcade/core';
import { CLEAR, inkAt } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { key } from '../art/things.ts';
import { FIGURES, INK, RED, drained } from '../palette.ts';
import { EASEL_CANVAS } from './art/fittings.ts';
import { drawingOf, pictureOf, pictureOfToken } from './looks.ts';
import { gameColours } from './palette.ts';
import { STOCK_LOOKS, stockDrawing } from './stock.ts';
import { joiningTemplate } from './template.ts';

const coloursOf = ({ sprite, palette }) => sprite.inks.map((ink) => palette[ink]);
const DOT = {
  name: 'cat',
  kind: 'figure',
  inks: { r: '#0000ff', x: '#D63C4F' },
  frames: [['r'], ['x', 'r?r']],
};

test('the stock looks and the template are drawings that a world can hold, in the named colours', () => {
  const art = [...STOCK_LOOKS.map(stockDrawing), joiningTemplate('paving')];
  const file = {
    format: 'pocket-arcade/quest',
    version: 2,
    name: 'Art',
    roomSize: [4, 4],
    legend: {},
    entities: [],
    art,
  };
  expect(readQuest({ ...file, rooms: [{ at: [0, 0], rows: Array(4).fill('....') }] }).art).toEqual(art);
  const named = gameColours();
  expect(new Set(named.map(({ name }) => name)).size).toBe(named.length);
  for (const { name, kind, inks, frames, up = [], side = [] } of art) {
    const all = [...frames, ...up, ...side];
    const sizes = new Set(all.flatMap((rows) => rows.map((row) => `${row.length} ${rows.length}`)));
    const [widest, tallest] = LARGEST_DRAWING[kind];
    expect({
      name,
      sizes: sizes.size,
      fits: frames[0][0].length <= widest && frames[0].length <= tallest,
      unknown: [...new Set(all.flat().join(''))].filter((ink) => ink !== CLEAR && !inks[ink]),
      unnamed: Object.values(inks).filter((each) => !named.some(({ colour }) => colour === each)),
    }).toEqual({ name, sizes: 1, fits: true, unknown: [], unnamed: [] });
  }
});

test('each figure has a shape of its own, and walks in every direction', () => {
  const figures = STOCK_LOOKS.map(stockDrawing).filter(({ kind }) => kind === 'figure');
  expect(new Set(figures.map(({ frames }) => frames[0].join().replaceAll(/\w/g, '#'))).size).toBe(6);
  for (const { frames, up, side } of figures)
    expect(
      new Set([frames, up, side].flatMap((walk) => [0, 1, 3].map((step) => walk[step].join()))).size,
    ).toBe(9);
});

test("the easel's canvas is exactly what is blank", () => {
  const { sprite, palette } = pictureOf({}, 'easel', 'thing');
  const { x, y, width, height } = EASEL_CANVAS;
  const isBlank = (column, row) => palette[inkAt(sprite, column, row)] === FIGURES[INK.white];
  expect([isBlank(x, y), isBlank(x + width - 1, y + height - 1)]).toEqual([true, true]);
  expect(coloursOf({ sprite, palette }).filter((colour) => colour === FIGURES[INK.white])).toHaveLength(
    width * height,
  );
});

test('an own drawing comes before a stock one, and an unknown look has a stand-in', () => {
  expect(coloursOf(pictureOf({ art: [DOT] }, 'cat', 'figure'))).toEqual(['#0000ff']);
  expect(drawingOf({ art: [{ ...DOT, name: '' }] }, '')).toBeUndefined();
  expect(pictureOf({}, 'constructor', 'figure').sprite).toBe(pictureOf({}, 'villager', 'figure').sprite);
  const tokens = [
    { name: 'bun', look: 'loaf' },
    { name: 'luck', look: '' },
  ];
  expect(['bun', 'luck', 'red key'].map((token) => pictureOfToken({ tokens }, token).sprite)).toEqual([
    pictureOf({}, 'loaf', 'thing').sprite,
    pictureOf({}, 'pouch', 'thing').sprite,
    key('red'),
  ]);
});

test('frames go round, and only a figure with a side is mirrored', () => {
  const ragged = pictureOf({ art: [DOT] }, 'cat', 'figure', { facing: 'left', frame: 5 });
  expect(ragged).toMatchObject({ sprite: { width: 3, height: 2 }, mirrored: false });
  const [left, right] = ['left', 'right'].map((facing) => pictureOf({}, 'cat', 'figure', { facing }));
  expect(left).toEqual({ ...right, mirrored: true });
});

test("draining spares the game's red, whatever character it has", () => {
  const { sprite, palette } = pictureOf({ art: [DOT] }, 'cat', 'figure', { frame: 1 });
  const [red, , , blue] = coloursOf({ sprite, palette: drained(palette, 0.9) });
  expect(red).toBe(FIGURES[RED.mid]);
  expect(blue).not.toMatch(/^#0000ff/);
});
