import { MATERIALS, type Material } from '@pocket-arcade/core/three-pigs';
import { drawn, type Cast, type Group, type Pose } from '@pocket-arcade/tooling/cast';
import { paintApple, paintPlank } from './art/apple.ts';
import { paintBrick } from './art/bricks.ts';
import { SHAPES } from './art/debris.ts';
import { paintGust } from './art/gust.ts';
import { paintRoof } from './art/house.ts';
import { flat } from './art/ink.ts';
import { paintPaw } from './art/lane.ts';
import { PIG_MOODS, paintPig, type PigPose } from './art/pig.ts';
import { PIGS, standingWolf } from './art/tableaux.ts';
import { WOLF_MOODS, paintWolf, type WolfMood, type WolfPose } from './art/wolf.ts';
import { paintEnding } from './ending/feast.ts';
import { paintWreck } from './ending/wreck.ts';
import { COLOUR, PAINT, THEME } from './palette.ts';
import { TILTS } from './scene/cast.ts';

/** A moment at which nobody blinks. */
const TICKS = 40;
const STANDING: PigPose = { mood: 'calm', gaze: { x: 0, y: 0 }, blinking: false, hop: 0, sway: 0 };
const SWELLS: Partial<Record<WolfMood, number>> = { huffing: 1, puffing: 0.4 };

function pig(who: Material): Group {
  const pose = (name: string, changes: Partial<PigPose>): Pose =>
    drawn(name, (pen) => paintPig(pen, who, { ...STANDING, ...changes }));
  return {
    name: `The pig who builds with ${who}`,
    poses: [...PIG_MOODS.map((mood) => pose(mood, { mood })), pose('blinking', { blinking: true })],
  };
}

function wolf(name: string, mood: WolfMood, changes: Partial<WolfPose> = {}): Pose {
  const pose = { ...standingWolf(TICKS), mood, tilt: TILTS[mood], swell: SWELLS[mood] ?? 0, ...changes };
  return drawn(name, (pen) => paintWolf(pen, pose));
}

/** A piece of wall after each hit that it survives. */
function pieces(material: Material): Pose[] {
  const { strength } = MATERIALS[material];
  return Array.from({ length: strength }, (_, hits) =>
    drawn(hits ? `${material}, hit ${hits}` : material, (pen) =>
      paintBrick(pen, { id: 1, x: 0, y: 0, width: 54, height: 30, strength: strength - hits }, material),
    ),
  );
}

export const CAST: Cast = {
  theme: THEME,
  zoom: 1.3,
  ground: COLOUR.meadowFar,
  groups: [
    {
      name: 'The wolf',
      zoom: 1,
      poses: [...WOLF_MOODS.map((mood) => wolf(mood, mood)), wolf('blinking', 'sly', { blinking: true })],
    },
    {
      name: 'The wolf under his plank',
      zoom: 0.85,
      poses: [
        ...WOLF_MOODS.map((mood) => wolf(mood, mood, { carrying: true })),
        wolf('running', 'sly', { carrying: true, stride: 1 }),
      ],
    },
    ...PIGS.map(pig),
    { name: 'Walls', zoom: 2, poses: PIGS.flatMap(pieces) },
    {
      name: 'Roofs',
      zoom: 0.68,
      poses: PIGS.map((material) => drawn(material, (pen) => paintRoof(pen, material))),
    },
    {
      name: 'Props',
      poses: [
        drawn('apple', (pen) => paintApple(pen)),
        drawn('golden apple', (pen) => paintApple(pen, PAINT.gold)),
        drawn('paw', paintPaw),
        drawn('plank', paintPlank),
        drawn('gust', paintGust),
      ],
    },
    {
      name: 'Debris',
      zoom: 2.5,
      poses: Object.entries(SHAPES).map(([name, [colour, path]]) =>
        drawn(name, (pen) => flat(pen, colour, path, 1.2)),
      ),
    },
    {
      name: 'Endings',
      zoom: 1.1,
      ground: COLOUR.wallpaper,
      poses: [
        drawn('pie for everyone', (pen) => paintEnding(pen, true, TICKS)),
        drawn('the wreck', paintWreck),
        drawn('in the pot', (pen) => paintEnding(pen, false, TICKS)),
      ],
    },
  ],
};
