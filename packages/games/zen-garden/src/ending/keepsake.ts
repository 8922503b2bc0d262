import { clamp } from '@pocket-arcade/core';
import { type Garden, type Keepsake, type State } from '@pocket-arcade/core/zen-garden';
import {
  drawSprite,
  grain,
  imageOf,
  paintWords,
  type Context,
  type Layout,
  type Sprite,
  type Surface,
} from '@pocket-arcade/stage';
import { daylight } from '../art/daylight.ts';
import { TEA } from '../art/things.ts';
import { BLOSSOM, GOLD, RED, SAND } from '../palette.ts';
import { paintBough, paintFloor, paintWall } from '../scene/house.ts';
import { dab } from '../scene/scenery.ts';
import { makeLeaves } from './folding-screen.ts';
import { TALL_SHOWING, WIDE_SHOWING, type Showing } from './places.ts';

const UNFOLDING_TICKS = 36;
const PETALS = 46;
const LEAST_PIXELS = 12;

const painted = new WeakMap<Keepsake, { showing: Showing; friends: number; leaves: Sprite[] }>();

function leavesOf(keepsake: Keepsake, { friends }: State, showing: Showing): Sprite[] {
  const kept = painted.get(keepsake);
  if (kept?.showing === showing && kept.friends === friends.length) return kept.leaves;
  const leaves = makeLeaves(keepsake.species, friends, showing.leaf);
  painted.set(keepsake, { showing, friends: friends.length, leaves });
  return leaves;
}

function paintPetals(context: Context, time: number): void {
  for (let petal = 0; petal < PETALS; petal++) {
    const fall = (time / (700 + 500 * grain(petal, 3)) + grain(petal, 4)) % 1;
    const swing = Math.sin(time / 28 + petal);
    const [x, y] = [520 * grain(petal, 5) - 120 + 40 * fall + 4 * swing, 400 * fall - 44];
    dab(context, daylight(), BLOSSOM.mid, x + 1, y + 1, 2, 2);
    dab(context, daylight(), BLOSSOM.light, x, y, swing > 0 ? 3 : 2, 2);
  }
}

/** The room, and the screen, which unfolds from its middle. */
export function paintKeepsake(
  context: Context,
  surface: Surface<Garden>,
  state: State,
  { tall, visible }: Layout,
  time: number,
): void {
  const { keepsake, ticks } = state;
  if (!keepsake) return;
  const showing = tall ? TALL_SHOWING : WIDE_SHOWING;
  const folded = surface.reducedMotion
    ? 0
    : clamp(1 - (ticks - keepsake.showsAt) / UNFOLDING_TICKS, 0, 0.95) ** 2;
  const open = (x: number): number => Math.round(x + (160 - x) * folded);
  paintWall(context, daylight());
  paintFloor(context, daylight(), showing.floorY);
  // The owner's name takes the tray's place.
  if (!tall && !surface.owner()) drawSprite(context, TEA, daylight(), 16, 176);
  // Only a frame with room beside the heading, or above it, has boughs.
  for (const isLeft of visible.x < -60 || visible.y < -30 ? [true, false] : [])
    paintBough(context, daylight(), visible, isLeft);
  paintPetals(context, time);
  for (const [place, leaf] of leavesOf(keepsake, state, showing).entries()) {
    const { x, y } = showing.cornerOf(place);
    context.drawImage(imageOf(leaf, daylight()), open(x), y, open(x + leaf.width) - open(x), leaf.height);
  }
}

/** Its words are in the picture, so that they are saved with it. */
export function paintInscription(
  context: Context,
  { t, theme: { font } }: Surface<Garden>,
  { plants, friends }: State,
  layout: Layout,
): void {
  const { heading, tally } = layout.tall ? TALL_SHOWING : WIDE_SHOWING;
  const least = (LEAST_PIXELS * layout.density) / layout.scale;
  const now = new Date();
  const date = t('date', { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() });
  const lines = [t('keepsakeTally', { blooms: plants.length, date })];
  if (friends.length > 0)
    lines.push(t('keepsakeFriends', { names: friends.map((name) => t(name)).join(t('comma')) }));
  for (const [ink, down] of [
    [RED.mid, 2],
    [GOLD.light, 0],
  ] as const) {
    context.fillStyle = daylight()[ink] ?? '';
    paintWords(
      context,
      t('keepsakeTitle'),
      { ...heading, y: heading.y + down },
      { font, size: layout.tall ? 19 : 24, least },
    );
  }
  context.fillStyle = daylight()[SAND.bright] ?? '';
  paintWords(context, lines.join(' · '), tally, { font, size: 8, least });
}
