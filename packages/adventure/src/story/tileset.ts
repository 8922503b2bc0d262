// Gives the land a world's own tiles, and the looks of its houses.
import { createAtlas, type Atlas, type Drawing, type Quest } from '@pocket-arcade/core';
import { CELL } from '@pocket-arcade/core/adventure';
import { makeInSlice, type Sprite } from '@pocket-arcade/stage';
import { LOOKS, OUTSIDE, type Look, type Tileset } from '../art/land.ts';
import { layered } from '../art/sprites.ts';
import { floorboards } from './art/floors.ts';
import { houseLookAt } from './house.ts';
import { joined } from './joining.ts';
import { ownDrawingOf } from './looks.ts';
import { frameOf, pictureOfFrame } from './pictures.ts';

/** The land is laid a few cells at a time, so nothing in it can reach further than the cells round its own. */
const LARGEST_PROP = { width: 3 * CELL, height: 2 * CELL };

const props = new WeakMap<Sprite, Sprite>();
const tilesets = new WeakMap<Quest, Tileset>();

function propOf(whole: Sprite): Sprite {
  const [width, height] = [
    Math.min(whole.width, LARGEST_PROP.width),
    Math.min(whole.height, LARGEST_PROP.height),
  ];
  const prop =
    props.get(whole) ??
    makeInSlice(() => layered(width, height, [whole, (width - whole.width) / 2, height - whole.height]));
  props.set(whole, prop);
  return prop;
}

/** A tile fills its cell, and any other drawing stands on it as a tree does. */
function lookOfDrawing(drawing: Drawing, beat: number): Look {
  const { name, kind, frames } = drawing;
  const beats = kind === 'figure' ? 1 : Math.max(frames.length, 1);
  const { sprite, palette } = pictureOfFrame(drawing, frameOf(frames, beat % beats), 'land');
  if (kind === 'tile') return { palette, beats, fill: () => sprite };
  if (kind !== 'joining') return { palette, beats, prop: () => propOf(sprite) };
  // In place of a built-in look it runs into what that does, as water runs under a bridge.
  return { palette, beats, fill: (joins) => joined(sprite, joins), joins: LOOKS[name]?.joins ?? [OUTSIDE] };
}

function commonMultiple(one: number, other: number): number {
  let multiple = one;
  while (multiple % other !== 0) multiple += one;
  return multiple;
}

export function createTileset(quest: Quest, atlas: Atlas): Tileset {
  return {
    lookAt(name, column, row, beat = 0) {
      const drawing = ownDrawingOf(quest, name);
      if (drawing) return lookOfDrawing(drawing, beat);
      return atlas.roomAt(column, row)?.area === 'house'
        ? houseLookAt(quest, atlas, name, [column, row], beat)
        : undefined;
    },
    groundOf: ({ area, column, row }) => (area === 'house' ? floorboards(column, row) : undefined),
    beatsOf: (plots) =>
      plots.flatMap(({ layers }) => layers.map(({ beats = 1 }) => beats)).reduce(commonMultiple, 1),
  };
}

/** A world of version 1 has none. */
export function tilesetOf(quest: Quest): Tileset | undefined {
  if (quest.version === 1) return undefined;
  const tileset = tilesets.get(quest) ?? createTileset(quest, createAtlas(quest));
  tilesets.set(quest, tileset);
  return tileset;
}
