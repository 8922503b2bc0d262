import { clamp, createRandom, type Point } from '@pocket-arcade/core';
import {
  ACT_TICKS,
  PAGE,
  PLANK,
  PUFF,
  WALL,
  layWall,
  rules,
  type Brick,
  type Pigs,
  type State,
} from '@pocket-arcade/core/three-pigs';
import {
  canvasView,
  createPen,
  createTween,
  easeOut,
  type Painter,
  type Pen,
  type Surface,
  type View,
} from '@pocket-arcade/stage';
import { paintApple } from './art/apple.ts';
import { paintGust } from './art/debris.ts';
import { CHIMNEY, paintPicture } from './art/house.ts';
import { billow } from './art/meadow.ts';
import { coverMood, paintCoverWolf, paintEnding } from './art/tableaux.ts';
import { PERCHES, createCast, paintPigRow } from './cast.ts';
import { createEffects } from './effects.ts';
import { COLOUR, INK } from './palette.ts';
import { loadPicture } from './picture.ts';
import { createScenery } from './scenery.ts';
import { captionOf } from './text.ts';

/** The edge of the illustration, inside a margin of paper. */
const PLATE = 'M20 5H700Q715 5 715 20V558Q715 573 700 573H20Q5 573 5 558V20Q5 5 20 5Z';
const TRAIL_TICKS = 9;
const MIDDLE = PAGE.width / 2;
/** The pigs are in view for a moment before the first brick of a house is laid. */
const LAYING = { startsAtTick: 50, ticks: 66, dropTicks: 10 } as const;
/** The last page looks closely at the room. */
const CLOSE_UP = { scale: 1.5, y: -152 } as const;

/** The title page's wall, with a hole through which the pigs show. */
function brokenWall(): Brick[] {
  return layWall({ rows: 6, columns: 8, picture: '' }, 'brick', createRandom(3))
    .filter(({ x, y, width }) => {
      const row = Math.round((y - WALL.y) / 31);
      return Math.abs(x + width / 2 - MIDDLE) > ([120, 185, 185, 180, 165, 40][row] ?? 0);
    })
    .map((brick) => ({ ...brick, strength: brick.id % 3 ? 3 : 2 }));
}

function middleOf({ x, y, width, height }: Brick): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function paintSmoke(pen: Pen, time: number): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 200 + puff / 3) % 1;
    const place = { x: CHIMNEY.x + 70 * age * age, y: CHIMNEY.y - 4 - 14 * age, scale: 0.5 + age };
    pen.faint(2 * (1 - age), () => pen.at(place, () => pen.fill(COLOUR.white, billow(0, 0, 8, 5, 6))));
  }
}

function createPainter(surface: Surface<Pigs>, first: State): Painter<Pigs> {
  const effects = createEffects(surface);
  const cast = createCast(first);
  const picture = loadPicture(first.options.picture, () => surface.refresh());
  const apple = createTween(first.ball, 60);
  const coverWall = brokenWall();
  let scenery = createScenery(1);
  let closeUp = scenery;
  let trail: Point[] = [];
  let spin = 0;
  let ticks = 0;

  function paintCover(pen: Pen, time: number): void {
    scenery.backdrop(pen);
    paintPigRow(pen, PERCHES.room, { x: 190, y: 400 }, time, () => coverMood(time));
    for (const brick of coverWall) pen.at(middleOf(brick), () => scenery.brick(pen, brick, 'brick'));
    paintSmoke(pen, time);
    scenery.roof(pen, 'brick');
    paintCoverWolf(pen, time);
  }

  function paintLastPage(pen: Pen, { winner, material }: State, time: number): void {
    const image = picture.image();
    pen.at({ x: MIDDLE * (1 - CLOSE_UP.scale), ...CLOSE_UP }, () => {
      closeUp.backdrop(pen);
      if (image && winner === 'wolf') paintPicture(pen, image);
      else paintEnding(pen, winner === 'wolf', time);
      closeUp.roof(pen, material);
    });
  }

  function paintWall(pen: Pen, state: State, time: number): void {
    const { act, actTicks, laid, tumbleTicks, options } = state;
    // A host's picture is a secret, so its wall is up from the start.
    const laying = act === 'building' && !options.picture && !surface.reducedMotion;
    const layingTicks = laying ? ACT_TICKS.building - actTicks - LAYING.startsAtTick : Infinity;
    for (const brick of state.bricks) {
      const landed = (layingTicks - (LAYING.ticks * brick.id) / laid) / LAYING.dropTicks;
      if (landed <= 0) continue;
      const { x, y } = middleOf(brick);
      const wobble = tumbleTicks === null ? 0 : 0.09 * Math.sin(time / 3 + brick.id);
      const pose = { x, y: y - 26 * (1 - easeOut(landed)), angle: wobble + effects.jolt(brick.id) };
      pen.at(pose, () => scenery.brick(pen, brick, state.material));
    }
  }

  /** A fallen house's roof sails away, and the next one's is lowered into place. */
  function paintRoof(pen: Pen, state: State, time: number): void {
    const { act, actTicks, material, house } = state;
    const gone = ACT_TICKS[act] - actTicks;
    let lift = 0;
    if (act === 'fallen') lift = clamp(gone / 70, 0, 1) ** 2;
    if (act === 'building' && house > 0) lift = 1 - easeOut(gone / 40);
    if (surface.reducedMotion) lift = 0;
    if (lift === 0) paintSmoke(pen, time);
    pen.at({ x: 120 * lift, y: -150 * lift, angle: -0.25 * lift }, () => {
      scenery.roof(pen, material);
      if (picture.image()) cast.paintPigs(pen, state, PERCHES.roof, time);
    });
  }

  function paintFlight(pen: Pen, { act, gust }: State, blend: number, time: number): void {
    if (gust) {
      // It grows out of the wolf's mouth, and thins out under the eaves.
      const y = gust.y - PUFF.speed * blend;
      const scale = clamp((PLANK.y + 20 - y) / 128, 0, 1);
      const pose = { x: gust.x, y, scale, stretch: 1 + 0.06 * Math.sin(time / 2) };
      pen.faint((y - WALL.y) / 60 + 0.2, () => pen.at(pose, () => paintGust(pen)));
    }
    if (act === 'dropped' || act === 'fallen') return;
    pen.faint(0.55, () => {
      for (const [age, { x, y }] of trail.entries()) pen.oval(COLOUR.white, x, y, 9 - 0.85 * age);
    });
    pen.at({ ...apple.at(blend), angle: spin }, () => {
      pen.oval(COLOUR.white, 0, 0, 14);
      paintApple(pen);
    });
  }

  function paintPlay(pen: Pen, state: State, blend: number, time: number): void {
    const image = picture.image();
    const caption = captionOf(rules.snapshot(state));
    scenery.backdrop(pen);
    pen.at(effects.shake(), () => {
      if (image) paintPicture(pen, image);
      else cast.paintPigs(pen, state, PERCHES.room, time);
      paintWall(pen, state, time);
      paintRoof(pen, state, time);
    });
    if (caption) pen.write(INK, surface.t(caption), MIDDLE, 380, 29, 620);
    cast.paintWolf(pen, state, blend, time);
    effects.paint(pen, blend);
    paintFlight(pen, state, blend, time);
  }

  return {
    resize({ scale }) {
      scenery = createScenery(scale);
      closeUp = createScenery(scale * CLOSE_UP.scale);
    },

    event(event) {
      effects.event(event);
      cast.event(event);
    },

    tick(state) {
      const flying = state.act === 'flying';
      ticks += 1;
      effects.tick(state);
      cast.tick(state);
      trail = flying ? [apple.at(1), ...trail].slice(0, TRAIL_TICKS) : [];
      spin = flying ? spin + state.ball.vx * 0.04 : 0;
      apple.follow(state.ball);
    },

    paint(context, state, blend) {
      const pen = createPen(context, surface.theme.font);
      const time = surface.reducedMotion ? 0 : ticks + blend;
      pen.within(PLATE, () => {
        if (surface.phase() === 'ready' && surface.pilot() !== 'demo') paintCover(pen, time);
        else if (state.winner) paintLastPage(pen, state, time);
        else paintPlay(pen, state, blend, time);
      });
      pen.line(INK, 2.6, PLATE);
    },

    dispose: () => picture.dispose(),
  };
}

export const view: View<Pigs> = canvasView(createPainter);
