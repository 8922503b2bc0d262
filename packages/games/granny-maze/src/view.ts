import { clamp, distance, type Point } from '@pocket-arcade/core';
import {
  CELL_PIXELS,
  LIGHT_CELLS,
  MATCH,
  SIDES,
  placeOf,
  type Chase,
  type Event,
  type Round,
  type Side,
  type State,
} from '@pocket-arcade/core/granny-maze';
import {
  createTween,
  easeOut,
  pixelView,
  type Context,
  type Easel,
  type Painter,
  type Surface,
  type Tween,
  type View,
} from '@pocket-arcade/stage';
import { shine, type Lantern } from './art/lantern.ts';
import { paintFireflies, paintMist } from './art/mist.ts';
import { createNight, type Night } from './scene/scenery.ts';
import { SCENE, frame, spanOf } from './scene/cameras.ts';
import { isAlone, paintCast, paintCompass, type Moment } from './scene/cast.ts';
import { createEffects, type Effects } from './scene/effects.ts';
import { flickerAt } from './scene/motion.ts';
import { paintPanel, paintStick } from './scene/overlays.ts';
import { NIGHT, nightColours } from './palette.ts';
import { paintLogo, paintPoster } from './scene/poster.ts';

/** The lanterns take this long to be lit as a round opens, and to go out as it closes. */
const KINDLING_TICKS = 30;

/** What the view keeps for one round. */
interface Staging {
  round: Round;
  night: Night;
  effects: Effects;
  tweens: Record<Side, Tween>;
}

function stage(round: Round, surface: Surface<Chase>): Staging {
  const tweens = { kitty: createTween(round.kitty), bear: createTween(round.bear) };
  return { round, night: createNight(SCENE, round.garden.rows), effects: createEffects(surface), tweens };
}

function middleOf({ x, y }: Point): Point {
  return { x: x + CELL_PIXELS / 2, y: y + CELL_PIXELS / 2 };
}

function snap({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** How far the lanterns are turned up, from 0 to 1. The cameras move to a new maze only in the dark. */
function flameOf({ stage: now, ticks }: Round): number {
  if (now === 'chase') return 1;
  return clamp((now === 'opening' ? ticks : MATCH.closingTicks - ticks) / KINDLING_TICKS, 0, 1);
}

function lightLanterns({ round, places, ticks, still }: Moment, night: Night, flame: number): Lantern[] {
  const all = { ...places, granny: placeOf(round.garden.granny) };
  return (['granny', ...SIDES] as const).map((figure, index) => {
    const cells = LIGHT_CELLS[figure] + (still ? 0 : flickerAt(ticks, index));
    return shine(middleOf(all[figure]), cells * (0.3 + 0.7 * easeOut(flame)), night.shadeAt);
  });
}

/** Keeps what is painted next on the side of the divider that `normal` points to. */
function clipTo(context: Context, { x, y }: Point): void {
  const far = SCENE.width;
  context.translate(SCENE.width / 2, SCENE.height / 2);
  context.beginPath();
  for (const [along, out] of [
    [-1, 0],
    [1, 0],
    [1, 1],
    [-1, 1],
  ] as const)
    context.lineTo(far * (out * x - along * y), far * (out * y + along * x));
  context.clip();
  context.translate(-SCENE.width / 2, -SCENE.height / 2);
}

/** A demo's views have no names, since its Play button stands where one of them would. */
function nameOf(side: Side, { computer }: Moment, surface: Surface<Chase>): string | null {
  if (surface.pilot() === 'demo') return null;
  return surface.t(isAlone(computer, side) && surface.pilot() === 'person' ? 'you' : side);
}

function paintRound(
  context: Context,
  { night, effects }: Staging,
  moment: Moment,
  blend: number,
  surface: Surface<Chase>,
): void {
  const { round, places, ticks, still } = moment;
  // A backdrop may be too narrow for two views, so it follows Kitty alone.
  const other = surface.isBackdrop() ? places.kitty : places.bear;
  const { cameras, towardsBear, parted } = frame(middleOf(places.kitty), middleOf(other));
  const time = still ? 0 : ticks;
  // A still backdrop never leaves its first tick, at which the lanterns are not yet lit.
  const lanterns = lightLanterns(moment, night, still && surface.isBackdrop() ? 1 : flameOf(round));
  const normals = { bear: towardsBear, kitty: { x: -towardsBear.x, y: -towardsBear.y } };
  const split = parted > 0;
  const views = (split ? SIDES : SIDES.slice(0, 1)).map((side) => ({
    side,
    camera: cameras[side],
    lanterns,
    ...nightColours(side === 'bear' ? parted : 0),
    // The halves overlap by a pixel, so that rounding leaves no gap between them.
    span: split ? (row: number) => spanOf(normals[side], row, -1) : undefined,
  }));
  const isLit = (place: Point): boolean =>
    lanterns.some((lantern) => distance(lantern, middleOf(place)) < 0.75 * lantern.reachPixels);

  night.paint(context, views, time);
  for (const { side, camera, mist } of views) {
    context.save();
    if (split) clipTo(context, normals[side]);
    paintMist(context, SCENE, camera, time, mist);
    paintFireflies(context, SCENE, camera, time);
    context.translate(-camera.x, -camera.y);
    effects.paintGround(context, isLit);
    paintCast(context, moment);
    if (!surface.isBackdrop()) for (const each of split ? [side] : SIDES) paintCompass(context, moment, each);
    effects.paintAir(context, places, blend);
    context.restore();
  }
  for (const side of SIDES) {
    const name = nameOf(side, moment, surface);
    if (split) paintPanel(context, { side, name, normal: normals[side], parted }, surface.theme);
  }
  for (const side of SIDES) if (round[side].stick) paintStick(context, round[side].stick, side);
}

function paintCurtain(context: Context, round: Round): void {
  context.fillStyle = NIGHT;
  context.globalAlpha = 1 - Math.min(1, 2 * flameOf(round));
  context.fillRect(0, 0, SCENE.width, SCENE.height);
  context.globalAlpha = 1;
}

function createPainter(surface: Surface<Chase>, first: State, { foresee }: Easel): Painter<Chase> {
  const events: Event[] = [];
  let staging = stage(first.round, surface);
  let ticks = 0;

  return {
    event: (event) => void events.push(event),

    tick({ round }) {
      if (round !== staging.round) staging = stage(round, surface);
      ticks += 1;
      staging.effects.tick();
      for (const event of events.splice(0)) staging.effects.event(event, round);
      for (const side of SIDES) staging.tweens[side].follow(round[side]);
    },

    paint(context, { champion, winners, options }, blend) {
      const { round, tweens } = staging;
      const still = surface.reducedMotion;
      const places = { kitty: snap(tweens.kitty.at(blend)), bear: snap(tweens.bear.at(blend)) };
      const winner = round.stage === 'closing' ? (winners.at(-1) ?? null) : null;
      // With nobody playing alone, no arrow points anyone out.
      const computer = surface.isBackdrop() ? 'none' : options.computer;
      const moment = { round, computer, winner, places, ticks, still };
      const paintMaze = (onto: Context): void => paintRound(onto, staging, moment, blend, surface);
      if (champion || surface.showsCover()) {
        paintPoster(context, champion ?? 'chase', still ? 0 : ticks);
        if (champion || surface.isBackdrop()) return;
        if (!surface.isRenamed()) paintLogo(context);
        return foresee('cover', () => [paintMaze]);
      }
      paintMaze(context);
      // The first maze has no other to hide, and a game that waits at its first tick must show something.
      if (winners.length > 0) paintCurtain(context, round);
      // A round takes long enough to close for its winner's ending to be made meanwhile.
      if (winner) foresee(winner, () => [(onto) => paintPoster(onto, winner, 0)]);
    },
  };
}

export const view: View<Chase> = pixelView(SCENE, createPainter);
