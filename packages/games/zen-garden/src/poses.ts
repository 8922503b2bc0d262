import { GROWTH, PLANTERS, SPECIES, TOOLS } from '@pocket-arcade/core/zen-garden';
import { drawSprite, type Sprite } from '@pocket-arcade/stage';
import type { Cast, Pose } from '@pocket-arcade/tooling/cast';
import { FIREFLY, KOI, makeWingbeat } from './art/creatures.ts';
import { CARRIED_SEED, HEART, PERCH_HAND } from './art/in-hand.ts';
import { PAPER_LANTERN } from './art/lamplight.ts';
import { makeName } from './art/lettering.ts';
import { lightAt } from './art/light.ts';
import { CAT, LILIES, STONE_LANTERN } from './art/ornaments.ts';
import { plantSprite } from './art/plants.ts';
import { TEA, THIRST, makeCan, makePot, makeTool } from './art/things.ts';
import { makeLeaves } from './ending/folding-screen.ts';
import { WIDE_SHOWING } from './ending/places.ts';
import { INK, SAND, THEME, WATER } from './palette.ts';

const NOON = lightAt(12 * 60).open;

function shown(name: string, sprite: Sprite): Pose {
  return { name, paint: (context) => drawSprite(context, sprite, NOON, 0, 0) };
}

function framesOf(name: string, frames: readonly Sprite[]): Pose[] {
  return frames.map((sprite, frame) => shown(`${name} ${frame}`, sprite));
}

export const CAST: Cast = {
  theme: THEME,
  isPixelArt: true,
  zoom: 3,
  ground: NOON[SAND.light],
  groups: [
    {
      name: 'Butterflies',
      poses: (['kiku', 'sora', 'momo', 'yuki'] as const).flatMap((name) =>
        framesOf(name, makeWingbeat(name)),
      ),
    },
    {
      name: 'By the pond',
      ground: NOON[WATER.mid],
      poses: [
        ...KOI.flatMap((strokes, fish) => framesOf(`koi ${fish}, stroke`, strokes)),
        shown('lilies', LILIES),
        shown('firefly', FIREFLY),
        shown('cat', CAT),
      ],
    },
    ...SPECIES.map((species) => ({
      name: species,
      zoom: 2,
      poses: Array.from({ length: GROWTH.lastStage + 1 }, (_, stage) =>
        shown(`stage ${stage}`, plantSprite(species, stage)),
      ),
    })),
    {
      name: 'In the hand',
      poses: [
        ...TOOLS.map((tool) => shown(tool, makeTool(tool))),
        shown('tipped can', makeCan(true)),
        shown('seed', CARRIED_SEED),
        shown('perch', PERCH_HAND),
      ],
    },
    { name: 'The name', zoom: 2, ground: NOON[INK.cloth.charAt(0)], poses: [shown('name', makeName())] },
    {
      name: 'The keepsake',
      zoom: 2,
      poses: framesOf('leaf', makeLeaves(SPECIES, ['kiku', 'sora'], WIDE_SHOWING.leaf)),
    },
    {
      name: 'Props',
      poses: [
        ...framesOf(
          'pot',
          PLANTERS.map((_, planter) => makePot(planter)),
        ),
        shown('thirst', THIRST),
        shown('heart', HEART),
        shown('tea', TEA),
        shown('stone lantern', STONE_LANTERN),
        shown('paper lantern', PAPER_LANTERN),
      ],
    },
  ],
};
