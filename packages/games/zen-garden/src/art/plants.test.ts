import { PLANTERS, SPECIES } from '@pocket-arcade/core/zen-garden';
import { CLEAR, inkAt, rampOf } from '@pocket-arcade/stage';
import { expect, test } from 'vitest';
import { makeLeaves } from '../ending/folding-screen.ts';
import { WIDE_SHOWING } from '../ending/places.ts';
import { landOf, openKit } from '../scene/kit.ts';
import { WIDE } from '../scene/plans.ts';
import { lightAt } from './light.ts';
import { INK, SAND } from '../palette.ts';
import { ROOT, plantSprite } from './plants.ts';

const PLANTS = SPECIES.flatMap((species) =>
  [1, 2, 3, 4, 5].map((stage) => ({ name: `${species} ${stage}`, ...plantSprite(species, stage) })),
);

test('no two of the thirty outlines share four fifths of their area', () => {
  const alike = PLANTS.flatMap((one, index) =>
    PLANTS.slice(index + 1).flatMap((other) => {
      const inked = one.inks.map((ink, pixel) => Number(ink !== CLEAR) + Number(other.inks[pixel] !== CLEAR));
      const shared = inked.filter((count) => count === 2).length / inked.filter(Boolean).length;
      return shared < 0.8 ? [] : `${one.name} and ${other.name}: ${shared}`;
    }),
  );
  expect(alike).toEqual([]);
});

test('any plant in any planter has open sand behind nine tenths of it', () => {
  const land = landOf(WIDE);
  const crowded = PLANTS.flatMap(({ name, inks, width }) =>
    PLANTERS.flatMap(({ x, y }, planter) => {
      const behind = inks.flatMap((ink, pixel) =>
        ink === CLEAR
          ? []
          : inkAt(land, x - ROOT.x + (pixel % width), y - ROOT.y + Math.floor(pixel / width)),
      );
      const share = behind.filter((ink) => (rampOf(SAND) + INK.rake).includes(ink)).length / behind.length;
      return share >= 0.9 ? [] : `${name} in planter ${planter + 1}: ${share}`;
    }),
  );
  expect(crowded).toEqual([]);
});

test('every ink has a colour at every time of day', () => {
  const { sky, pots, tools, mat, chosenMat, boards, paper, waves, wings } = openKit();
  const sprites = [
    ...PLANTS,
    landOf(WIDE),
    sky,
    ...pots,
    ...tools.values(),
    mat,
    chosenMat,
    boards,
    paper,
    waves,
    ...makeLeaves(SPECIES, ['kiku'], WIDE_SHOWING.leaf),
    ...Object.values(wings).flat(),
  ];
  const inks = [...new Set(sprites.flatMap((sprite) => sprite.inks))].filter((ink) => ink !== CLEAR);
  for (let minute = 0; minute < 24 * 60; minute += 25) {
    const { lamp } = lightAt(minute);
    expect(inks.filter((ink) => !/^#[\da-f]{8}$/.test(lamp[ink] ?? ''))).toEqual([]);
  }
});
