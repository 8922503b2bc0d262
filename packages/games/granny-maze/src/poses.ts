import { SIDES, type Side } from '@pocket-arcade/core/granny-maze';
import {
  blankSprite,
  brushOn,
  drawSprite,
  type Brush,
  type Coat,
  type Palette,
  type Sprite,
} from '@pocket-arcade/stage';
import type { Cast, Group, Pose } from '@pocket-arcade/tooling/cast';
import { paintGranny, paintRunner, type Pose as RunnerPose } from './art/figures.ts';
import { LANDMARKS, PAW_PRINT } from './art/landmarks.ts';
import { logoSprite } from './art/logo.ts';
import { ROSE_BUSH, fountain } from './art/ornaments.ts';
import { SHRUBS } from './art/plants.ts';
import * as bear from './art/portraits/bear.ts';
import * as granny from './art/portraits/granny.ts';
import * as kitty from './art/portraits/kitty.ts';
import { SIGN_GRIDS, paintSign, type Sign } from './art/signs.ts';
import * as endingBear from './ending/bear.ts';
import * as endingGranny from './ending/granny.ts';
import * as endingKitty from './ending/kitty.ts';
import { COVER, GARDEN, INK, PAVING, PAW_PRINTS, THEME } from './palette.ts';

const ORIGIN = { x: 0, y: 0 };
const NAMES = { kitty: 'Kitty', bear: 'The Bear' } as const;
/** Room for the largest portrait, about its origin. */
const EASEL_PIXELS = 200;

function shown(name: string, make: () => Sprite, palette: Palette): Pose {
  return { name, paint: (context) => drawSprite(context, make(), palette, 0, 0) };
}

function runner(side: Side): Group {
  const posed = (name: string, pose: Partial<RunnerPose>): Pose => ({
    name,
    paint: (context) =>
      paintRunner(context, side, ORIGIN, { heading: 'down', mood: 'open', stride: 0, ...pose }),
  });
  return {
    name: NAMES[side],
    poses: [
      ...(['down', 'up', 'right', 'left'] as const).flatMap((heading) =>
        [0, 1, 2, 3].map((stride) => posed(`${heading} ${stride}`, { heading, stride })),
      ),
      ...(['shut', 'glad', 'hurt'] as const).map((mood) => posed(mood, { mood })),
    ],
  };
}

function portraits(name: string, parts: Record<string, Coat | ((brush: Brush) => void)>): Group {
  const poses = Object.entries(parts).flatMap(([part, paint]) => {
    if (typeof paint !== 'function') return [];
    const make = (): Sprite => {
      const easel = blankSprite(EASEL_PIXELS, EASEL_PIXELS);
      paint(brushOn(easel, INK.outline, { x: EASEL_PIXELS / 2, y: EASEL_PIXELS / 2 }));
      return easel;
    };
    return shown(part, make, COVER);
  });
  return { name, zoom: 2, poses };
}

export const CAST: Cast = {
  theme: THEME,
  isPixelArt: true,
  zoom: 3,
  ground: GARDEN[PAVING.slab],
  groups: [
    ...SIDES.map(runner),
    {
      name: 'Granny',
      poses: ([0, 1, 2, 3, 4, 5, 'glad'] as const).map((frame) => ({
        name: frame === 'glad' ? frame : `looking ${frame}`,
        paint: (context) => paintGranny(context, ORIGIN, frame),
      })),
    },
    {
      name: 'Signs',
      poses: [
        ...(Object.keys(SIGN_GRIDS) as Sign[]).map((sign): Pose => ({
          name: sign,
          paint: (context) => paintSign(context, sign, ORIGIN),
        })),
        ...SIDES.map((side) => shown(`${side}'s print`, () => PAW_PRINT, PAW_PRINTS[side])),
      ],
    },
    portraits('Kitty, close up', { ...kitty, ...endingKitty }),
    portraits('The Bear, close up', { ...bear, ...endingBear }),
    portraits('Granny, close up', { ...granny, ...endingGranny }),
    {
      name: 'Ornaments',
      zoom: 2,
      poses: [
        shown('rose bush', () => ROSE_BUSH, GARDEN),
        ...Object.entries(SHRUBS).map(([name, make]) => shown(name, make, GARDEN)),
        shown('fountain', fountain, GARDEN),
        ...Object.entries(LANDMARKS).map(([name, make]) => shown(name, make, COVER)),
        shown('name', logoSprite, COVER),
      ],
    },
  ],
};
