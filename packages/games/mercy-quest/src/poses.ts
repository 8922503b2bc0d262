import {
  FIGURES,
  GROUND,
  STOCK_LOOKS,
  armchair,
  barrel,
  bell,
  brazier,
  bush,
  candles,
  cauldron,
  crates,
  door,
  fallenHero,
  floorboards,
  flowers,
  grass,
  grave,
  heart,
  hero,
  joiningTemplate,
  key,
  lamp,
  landOf,
  mat,
  mushrooms,
  nest,
  posy,
  pottedPlant,
  pottedTree,
  sign,
  standardLamp,
  statue,
  stockDrawing,
  stump,
  tiling,
  tree,
  wallFace,
  type Posture,
} from '@pocket-arcade/adventure';
import { COLOURS, FIGURE_LOOKS, SPECIES, type Drawing } from '@pocket-arcade/core';
import { drawSprite, type Palette, type Sprite } from '@pocket-arcade/stage';
import type { Cast, Group, Pose } from '@pocket-arcade/tooling/cast';
import type { Body } from './art/bodies.ts';
import { mourner } from './art/boss.ts';
import { creature, ghost } from './art/creatures.ts';
import { swing } from './art/sword.ts';
import { shield, stick } from './art/thumbs.ts';
import { onlookers } from './ending/crest.tsx';
import { crown } from './ending/feast.ts';
import { gran } from './ending/gran.ts';
import { arms } from './owner/cover.ts';
import { bunting, frame, ribbon } from './owner/frames.ts';
import { paintDrawing, paintTiled } from './painters.ts';
import { THEME, ghostly } from './palette.ts';

const [MEADOW, MARSH, KEEP] = [landOf('meadow', null), landOf('marsh', null), landOf('keep', null)];
const HOUSE = landOf('house', null);
const FEELINGS = ['calm', 'asleep', 'cross', 'glad', 'hurt', 'shy', 'sad'] as const;

function shown(name: string, make: () => Sprite, palette: Palette = FIGURES): Pose {
  return { name, paint: (context) => drawSprite(context, make(), palette, 0, 0) };
}

function creatureGroup(body: Body): Group {
  return {
    name: body,
    poses: [
      ...FEELINGS.map((feeling) => shown(feeling, () => creature(body, feeling, false, 0, 0))),
      shown('stirring', () => creature(body, 'calm', true, 0, 0)),
      shown('glancing', () => creature(body, 'calm', false, 1, 0)),
      shown('away', () => creature(body, 'away', false, 0, 0)),
      ...(body === 'baby'
        ? []
        : [0, 1].map((beat) => shown(`ghost ${beat}`, () => ghost(body, beat === 1, 0), ghostly()))),
    ],
  };
}

function posed(name: string, drawing: () => Drawing, posture?: Posture): Pose {
  return { name, paint: (context) => paintDrawing(context, drawing(), posture) };
}

function figureGroup(look: (typeof FIGURE_LOOKS)[number]): Group {
  return {
    name: look,
    poses: (['down', 'up', 'right'] as const).flatMap((facing) =>
      [0, 1, 3].map((frame) => posed(`${facing} ${frame}`, () => stockDrawing(look), { facing, frame })),
    ),
  };
}

export const CAST: Cast = {
  theme: THEME,
  isPixelArt: true,
  zoom: 3,
  ground: MEADOW[GROUND.mid],
  groups: [
    {
      name: 'The hero',
      poses: [
        ...(['down', 'up', 'right'] as const).flatMap((facing) => [
          ...[0, 1, 2, 3].map((step) => shown(`${facing} ${step}`, () => hero(facing, step, 'walk'))),
          shown(`${facing}, leaning`, () => hero(facing, 1, 'lean')),
        ]),
        shown('blinking', () => hero('down', 0, 'blink')),
        shown('fallen', fallenHero),
        ...[0.6, 1.4, 1.9].map((streak, frame) => shown(`swing ${frame}`, () => swing(frame - 1, streak))),
      ],
    },
    { name: 'Gran', poses: [shown('at supper', gran)] },
    ...([...SPECIES, 'baby'] as const).map(creatureGroup),
    {
      name: 'The Mourner',
      poses: (['weeping', 'wailing', 'spent'] as const).flatMap((bearing) =>
        [0, 1].map((beat) => shown(`${bearing} ${beat}`, () => mourner(bearing, beat))),
      ),
    },
    {
      name: 'Things',
      poses: [
        ...COLOURS.flatMap((colour) => [
          shown(`${colour} key`, () => key(colour)),
          shown(`${colour} door`, () => door(colour)),
        ]),
        ...[0, 1, 2].map((halves) => shown(`heart ${halves}`, () => heart(halves))),
        ...[0, 1, 2].map((beat) => shown(`lamp ${beat}`, () => lamp(beat))),
        shown('sign', sign),
        shown('bell', () => bell(0)),
        shown('crown', crown),
      ],
    },
    ...FIGURE_LOOKS.map(figureGroup),
    {
      name: 'Stock things',
      poses: [
        ...STOCK_LOOKS.slice(FIGURE_LOOKS.length).map((look) => posed(look, () => stockDrawing(look))),
        { name: 'a new joining tile', paint: (context) => paintTiled(context, joiningTemplate('paving')) },
      ],
    },
    {
      name: 'A house',
      ground: HOUSE[GROUND.mid],
      poses: [
        shown('floorboards', () => floorboards(0, 0), HOUSE),
        shown('tiling', () => tiling(0), HOUSE),
        shown('mat', () => mat(0), HOUSE),
        shown('plaster', () => wallFace('whole', 'plaster', 'window', true, true), HOUSE),
        shown('wallpaper', () => wallFace('whole', 'striped', 0, true, true), HOUSE),
        ...[0, 1, 2].map((variant) => shown(`crate ${variant}`, () => crates(variant), HOUSE)),
        shown('bay tree', () => pottedTree(0), HOUSE),
        shown('palm', () => pottedTree(1), HOUSE),
        shown('fern', pottedPlant, HOUSE),
        shown('posy', () => posy(0), HOUSE),
        shown('lamp', standardLamp, HOUSE),
        shown('armchair', () => armchair(0), HOUSE),
      ],
    },
    {
      name: 'For the thumbs',
      poses: [
        shown('stick', stick),
        shown('sword', () => shield('sword')),
        shown('dash', () => shield('dash')),
        shown('talk', () => shield('talk')),
      ],
    },
    { name: 'The guest list', poses: [shown('onlookers', onlookers)] },
    {
      name: 'For an owner',
      poses: [
        ...(['board', 'gilt', 'rug'] as const).map((mount) => shown(mount, () => frame(mount, 39, 26))),
        shown('ribbon', () => ribbon(40, 8)),
        shown('bunting', () => bunting(56)),
        ...[0, 1, 2, 3].map((each) => shown(`arms ${each}`, () => arms(each, each, each))),
      ],
    },
    {
      name: 'Props',
      poses: [
        shown('apple tree', () => tree(0, 'meadow'), MEADOW),
        shown('fir', () => tree(1, 'meadow'), MEADOW),
        shown('willow', () => tree(0, 'marsh'), MARSH),
        shown('bush', () => bush(0), MEADOW),
        shown('flowers', () => flowers(0), MEADOW),
        shown('reeds', () => grass(1, 'marsh'), MARSH),
        shown('mushrooms', () => mushrooms(0), MEADOW),
        shown('nest', nest, MEADOW),
        shown('stump', () => stump('meadow'), MEADOW),
        shown('headstone', () => grave(0), MARSH),
        shown('cross', () => grave(1), MARSH),
        shown('stool', () => stump('keep'), KEEP),
        shown('statue', statue, KEEP),
        shown('brazier', brazier, KEEP),
        shown('cauldron', cauldron, KEEP),
        shown('barrel', barrel, KEEP),
        shown('candles', () => candles(0), KEEP),
      ],
    },
  ],
};
