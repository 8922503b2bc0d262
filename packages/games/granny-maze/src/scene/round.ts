// One frame of a round, in the picture's own pixels.
import { distance, type Point } from '@pocket-arcade/core';
import { LIGHT_CELLS, SIDES, placeOf, type Chase, type Side } from '@pocket-arcade/core/granny-maze';
import { easeOut, type Context, type Surface } from '@pocket-arcade/stage';
import { shine, type Lantern } from '../art/lantern.ts';
import { paintMist } from '../art/mist.ts';
import { nightColours } from '../palette.ts';
import { played } from '../parts.ts';
import { follow, frame, halve, spanOf, type Framing } from './cameras.ts';
import { paintCast, type Moment } from './cast.ts';
import type { Effects } from './effects.ts';
import { guidesOf, middleOf, openWays, paintWays, type Guide } from './guides.ts';
import { flickerAt } from './motion.ts';
import { clipTo, paintPanel } from './overlays.ts';
import type { Picture } from './poster.ts';
import type { Night } from './scenery.ts';
import { paintApron, paintLesson, paintStick, stickOf } from './thumbs.ts';

/** The share of an upright picture that is left to the thumb of one who plays alone. */
const APRON_SHARE = 0.21;
/** In a wide picture the stick rests this far in from the corner. */
const CORNER_PIXELS = 36;

/** A moment, and how it is shown. */
export interface Shot extends Moment, Framing {
  picture: Picture;
  /** The side that has the whole picture, unless two people share it. */
  alone: Side | null;
  /** The rows of the picture that show the maze. */
  mazeHeight: number;
  guides: Record<Side, Guide[]>;
  /** How far the lanterns are turned up, from 0 to 1. */
  flame: number;
}

export function shoot(moment: Moment, picture: Picture, flame: number, surface: Surface<Chase>): Shot {
  const { computer } = surface.options();
  const isBackdrop = surface.isBackdrop();
  const alone = isBackdrop || computer === 'bear' ? 'kitty' : computer === 'kitty' ? 'bear' : null;
  const hasApron = alone && picture.shape === 'tall' && surface.pilot() === 'person';
  const mazeHeight = Math.round(picture.height * (hasApron ? 1 - APRON_SHARE : 1));
  const middles = { kitty: middleOf(moment.places.kitty), bear: middleOf(moment.places.bear) };
  const ownView = { width: picture.width, height: mazeHeight };
  const framing = alone
    ? follow(ownView, middles[alone])
    : (surface.device() === 'touch' ? halve : frame)(picture, middles.kitty, middles.bear);
  const guidesFor = (side: Side): Guide[] =>
    isBackdrop || side === computer ? [] : guidesOf(moment, side, alone && ownView);
  const guides = { kitty: guidesFor('kitty'), bear: guidesFor('bear') };
  return { ...moment, ...framing, picture, alone, mazeHeight, guides, flame };
}

function lightLanterns({ round, places, ticks, still, flame }: Shot, night: Night): Lantern[] {
  const all = { ...places, granny: placeOf(round.garden.granny) };
  return (['granny', ...SIDES] as const).map((figure, index) => {
    const cells = LIGHT_CELLS[figure] + (still ? 0 : flickerAt(ticks, index));
    return shine(middleOf(all[figure]), cells * (0.3 + 0.7 * easeOut(flame)), night.shadeAt);
  });
}

/** While a round opens, one player is shown the ways to go, and two are told who is who. */
function paintWelcome(context: Context, shot: Shot, surface: Surface<Chase>): void {
  const { round, alone, places } = shot;
  if (round.stage !== 'opening' || surface.pilot() !== 'person') return;
  if (alone) paintWays(context, shot, alone);
  for (const side of alone ? [alone] : SIDES) {
    const isClear = !alone || openWays(round, side).every(({ y }) => y <= 0);
    if (isClear)
      played
        .get()
        ?.paintTag(
          context,
          side,
          surface.t(alone ? 'you' : side),
          middleOf(places[side]),
          surface.theme.font,
        );
  }
}

function paintThumbs(context: Context, shot: Shot, surface: Surface<Chase>): void {
  const { round, picture, alone, mazeHeight, ticks, still } = shot;
  const { width, height } = picture;
  const hasApron = mazeHeight < height;
  if (hasApron) paintApron(context, picture, mazeHeight);
  for (const side of alone ? [alone] : SIDES) {
    const stick = stickOf(round, side, !alone);
    const base = hasApron
      ? { x: width / 2, y: (mazeHeight + height) / 2 + 2 }
      : { x: width - CORNER_PIXELS, y: height - CORNER_PIXELS };
    const [way = { x: 1, y: 0 }] = openWays(round, side);
    if (stick) {
      const held = {
        x: (stick.base.x - picture.x) / picture.zoom,
        y: (stick.base.y - picture.y) / picture.zoom,
      };
      paintStick(context, { ...stick, base: held }, side, 0.5);
    } else if (alone && round.stage === 'opening' && surface.device() === 'touch') {
      paintLesson(context, base, way, side, still ? 30 : ticks);
    } else if (hasApron) {
      paintStick(context, { base, lean: { x: 0, y: 0 } }, side, 1);
    }
  }
}

export function paintRound(
  context: Context,
  { night, effects }: { night: Night; effects?: Effects },
  shot: Shot,
  blend: number,
  surface: Surface<Chase>,
): void {
  const { picture, places, cameras, towardsBear, parted, guides } = shot;
  const time = shot.still ? 0 : shot.ticks;
  const lanterns = lightLanterns(shot, night);
  const normals = { bear: towardsBear, kitty: { x: -towardsBear.x, y: -towardsBear.y } };
  const split = parted > 0;
  const views = (split ? SIDES : SIDES.slice(0, 1)).map((side) => ({
    side,
    camera: cameras[side],
    lanterns,
    ...nightColours(side === 'kitty' ? parted : 0),
    // The halves overlap by a pixel, so that rounding leaves no gap between them.
    span: split ? (row: number) => spanOf(picture, normals[side], row, -1) : undefined,
  }));
  const isLit = (place: Point): boolean =>
    lanterns.some((lantern) => distance(lantern, middleOf(place)) < 0.75 * lantern.reachPixels);

  night.paint(context, views, time);
  context.save();
  context.translate(picture.x, picture.y);
  for (const { side, camera, mist } of views) {
    context.save();
    if (split) clipTo(context, picture, normals[side]);
    paintMist(context, picture, camera, time, mist);
    played.get()?.paintFireflies(context, picture, camera, time);
    context.translate(-camera.x, -camera.y);
    played.get()?.paintLandmarks(context, { ...picture, ...camera }, night.shadeAt, lanterns);
    effects?.paintGround(context, isLit);
    for (const each of split ? [side] : SIDES)
      for (const guide of guides[each]) played.get()?.paintGuide(context, guide);
    paintCast(context, shot);
    paintWelcome(context, shot, surface);
    effects?.paintAir(context, places, blend);
    context.restore();
  }
  for (const side of split ? SIDES : [])
    paintPanel(context, picture, { side, normal: normals[side], parted }, surface.theme);
  if (surface.pilot() === 'person') paintThumbs(context, shot, surface);
  context.restore();
}
