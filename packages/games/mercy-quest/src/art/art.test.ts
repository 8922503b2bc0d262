import {
  FIGURE,
  FIGURES,
  GOLD,
  GROUND,
  INK,
  RED,
  bell,
  door,
  drained,
  heart,
  hero,
  key,
  lamp,
  landOf,
  sign,
} from '@pocket-arcade/adventure';
import { COLOURS, SPECIES } from '@pocket-arcade/core';
import { CLEAR, channelsOf } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { gran } from '../ending/gran.ts';
import { ghostly } from '../palette.ts';
import { pool } from './blood.ts';
import { mourner } from './boss.ts';
import { creature, ghost } from './creatures.ts';
import { swing } from './sword.ts';

const shapeOf = ({ inks }) => inks.map((ink) => (ink === CLEAR || ink === INK.outline ? ' ' : '#')).join('');
const countShapes = (sprites) => new Set(sprites.map(shapeOf)).size;

test('every ink of every figure has a colour', () => {
  const sprites = [
    ...[...SPECIES, 'baby'].flatMap((species) =>
      ['away', 'calm', 'asleep', 'cross', 'glad', 'hurt', 'shy', 'sad'].map((feeling) =>
        creature(species, feeling, true, 0, 0),
      ),
    ),
    ...['up', 'down', 'right'].map((facing) => hero(facing, 1, 'walk')),
    ...['weeping', 'wailing', 'spent'].map((bearing) => mourner(bearing, 0)),
    ...COLOURS.flatMap((colour) => [key(colour), door(colour)]),
    gran(),
    swing(1, 1),
    bell(0),
    heart(1),
    lamp(0),
    lamp(1),
    pool(4, 0),
    sign(),
  ];
  const inks = new Set(sprites.flatMap((sprite) => sprite.inks));
  expect([...inks].filter((ink) => !(ink in FIGURES))).toEqual([CLEAR]);
});

test('keys, creatures and ghosts can be told apart by shape alone', () => {
  expect(countShapes(COLOURS.map((colour) => key(colour)))).toBe(COLOURS.length);
  expect(countShapes(SPECIES.map((species) => creature(species, 'calm', false, 0, 0)))).toBe(SPECIES.length);
  expect(countShapes(SPECIES.map((species) => ghost(species, false, 0)))).toBe(SPECIES.length);
});

test.each(SPECIES)('a %s has a back, with no face on it', (species) => {
  const [back, front] = ['away', 'calm'].map((look) => creature(species, look, false, 0, 0));
  const eye = { knight: GOLD.light, nighthopper: GOLD.mid }[species] ?? FIGURE.eye;
  expect([front.inks.includes(eye), back.inks.includes(eye)]).toEqual([true, false]);
});

test('the land darkens as it drains, so that ghosts stand out from it', () => {
  const green = (colour) => channelsOf(colour)[1];
  expect(green(ghostly()[GOLD.mid])).toBeGreaterThan(
    2 * green(drained(landOf('meadow', null), 0.9)[GROUND.mid]),
  );
});

test('a drained palette is made once, and spares red until all colour is gone', () => {
  expect(drained(FIGURES, 0.9)).toBe(drained(FIGURES, 0.9));
  expect(drained(FIGURES, 0.9)[RED.mid]).toBe(FIGURES[RED.mid]);
  for (const colour of Object.values(drained(FIGURES, 1))) expect(colour).toMatch(/^#(..)\1\1..$/);
});
