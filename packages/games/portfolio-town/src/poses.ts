import { FIGURES, GROUND, inked, landOf, paintDrawing, sketchOf } from '@pocket-arcade/adventure';
import { DIRECTIONS, type DrawingKind } from '@pocket-arcade/core';
import { TOWN_SEED, makeTown } from '@pocket-arcade/core/portfolio-town';
import { drawSprite, type Sprite } from '@pocket-arcade/stage';
import type { Cast, Group, Pose } from '@pocket-arcade/tooling/cast';
import { lettered } from './art/lettering.ts';
import { HAND, arrow } from './art/pointers.ts';
import { THEME } from './palette.ts';

/** Enough of everything for a town to have every building. */
const { art = [] } = makeTown(
  {
    name: 'Your Name',
    skills: ['One', 'Two', 'Three'],
    links: [{ label: 'Home', url: '/' }],
    works: Array.from({ length: 18 }, (_, place) => ({ title: `Work ${place + 1}` })),
  },
  { seed: TOWN_SEED },
);

function shown(name: string, make: () => Sprite): Pose {
  return { name, paint: (context) => drawSprite(context, make(), FIGURES, 0, 0) };
}

function groupOf(name: string, ...kinds: DrawingKind[]): Group {
  const poses = art
    .filter(({ kind }) => kinds.includes(kind))
    .map((drawing): Pose => ({ name: drawing.name, paint: (context) => paintDrawing(context, drawing) }));
  return { name, poses };
}

export const CAST: Cast = {
  theme: THEME,
  isPixelArt: true,
  zoom: 3,
  ground: landOf('meadow', null)[GROUND.mid],
  groups: [
    groupOf('Those who keep their places', 'figure'),
    groupOf('Buildings and things', 'thing'),
    groupOf('Tiles', 'tile', 'joining'),
    {
      name: 'Lettering',
      poses: ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', 'ÁÈÎÑÜ’-.!'].map((word) => shown(word, () => lettered(word))),
    },
    {
      name: 'For a work without a picture',
      poses: ['One', 'Two', 'Three', 'Four', 'Five'].map((title) => shown(title, () => sketchOf(title))),
    },
    {
      name: 'Pointers',
      poses: [shown('hand', () => inked(HAND)), ...DIRECTIONS.map((way) => shown(way, () => arrow(way)))],
    },
  ],
};
