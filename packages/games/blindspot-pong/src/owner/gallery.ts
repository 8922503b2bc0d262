import { clamp, lerp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import { COURT, type Event, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Layout, Owner, Surface } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintLabel } from '../art/lettering.ts';
import { ORIGIN, at, circle, fill, stroke } from '../art/strokes.ts';
import { negative, type Inks } from '../palette.ts';
import { TALL, type Frame } from '../scene/frame.ts';
import { createLenses, paintBlades } from './lenses.ts';
import { shortened } from './shortened.ts';
import { SMALL_LETTERS } from './small-letters.ts';

const PUPIL_RADIUS = 58;
const OPENING = 0.22;
/** The work dims over the last ticks before a serve, so that the ball stands out from it. */
const DIMMING_TICKS = 16;
const SKILL_TICKS = 50;
/** Where the owner's face and the pair of works are at the ending, from the pupil. */
const ONLOOKERS = {
  wide: { face: { x: 298, y: -124, size: 42 }, pair: { x: 276, y: 184, size: 54 } },
  upright: { face: { x: 0, y: -252, size: 40 }, pair: { x: 172, y: 222, size: 46 } },
} as const;

/** The owner as the opponent: their face in the eye, a work in its iris between points, and a skill for each shot. */
export interface Gallery {
  event(event: Event): void;
  tick(state: State): void;
  /** 1 while a work has the stage, and 0 once the ball has. */
  limelight(state: State): number;
  paintPupil: (context: Context) => void;
  paintLens(context: Context, frame: Frame, state: State): void;
  paintCaptions(context: Context, frame: Frame, state: State): void;
  /** Sets the owner and two works about the ending's eye. */
  paintOnlookers(context: Context, pupil: Point, tall: boolean): void;
  release(): void;
}

/** Each game goes on through the works and skills from match to match. */
const turns = new WeakMap<object, { work: number; skill: number }>();

function turnsOf(surface: Surface<Pong>): { work: number; skill: number } {
  const turn = turns.get(surface) ?? { work: 0, skill: -1 };
  if (!turns.has(surface)) SMALL_LETTERS.lend(surface.element.ownerDocument, surface.signal);
  turns.set(surface, turn);
  return turn;
}

function squareAbout({ x, y }: Point, radius: number): Rectangle {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function createGallery(
  surface: Surface<Pong>,
  { works, skills }: Owner,
  layout: Layout,
  inks: Inks,
): Gallery {
  const turn = turnsOf(surface);
  const lenses = createLenses(surface, layout, inks);
  const radius = layout.tall ? 108 : 124;
  const workAt = (ahead: number): Work | undefined => works.at((turn.work + ahead) % works.length);
  let opening = 0;
  let shot = { y: 0, ticksLeft: 0 };

  function paintSkill(context: Context, frame: Frame): void {
    const skill = skills[turn.skill % skills.length];
    if (!skill || shot.ticksLeft <= 0) return;
    const words = `${shortened(skill, 20)}!`;
    const half = context.measureText(words.toUpperCase()).width / 2 + 14;
    // It stands beside the place of the shot, on the side that has more room, and so clear of the ball's trail.
    const aside = shot.y > MIDDLE.y ? -1 : 1;
    const { x, y } = frame.place({ x: COURT.width - 70, y: shot.y });
    const place = frame.tall
      ? { x: clamp(x + aside * (half + 30), TALL.x + 20 + half, TALL.x + TALL.width - 20 - half), y }
      : { x: x - half + 10, y: Math.max(y + aside * 56, 176) };
    context.globalAlpha = Math.min(1, shot.ticksLeft / 10);
    paintLabel(context, surface.theme, words, place);
    context.globalAlpha = 1;
  }

  return {
    event(event) {
      if (event.type === 'point') turn.work += 1;
      if (event.type !== 'hit' || event.side === 'left') return;
      turn.skill += 1;
      shot = { y: event.y, ticksLeft: SKILL_TICKS };
    },

    tick({ rally }) {
      const wanted = Number(rally === 0 && !surface.showsCover());
      opening =
        surface.reducedMotion || Math.abs(wanted - opening) < 0.01 ? wanted : lerp(opening, wanted, OPENING);
      shot.ticksLeft -= 1;
    },

    limelight: ({ serveTicks }) => (works.length > 0 ? Math.min(1, serveTicks / DIMMING_TICKS) : 0),

    paintPupil: (context) => lenses.paint(context, undefined, PUPIL_RADIUS),

    paintLens(context, { middle }, { rally }) {
      // The next work is fetched a rally ahead.
      const work = workAt(0);
      lenses.print(workAt(1)?.picture);
      if (!work || opening < 0.2) return;
      at(context, middle, opening, () => {
        paintBlades(context, inks, radius, 14);
        lenses.paint(context, work, radius);
      });
      if (rally === 0) lenses.spot(work, squareAbout(middle, radius));
    },

    paintCaptions(context, frame, { rally }) {
      const work = workAt(0);
      paintSkill(context, frame);
      if (!work || rally > 0 || opening < 0.8) return;
      const cut = shortened(work.title, 26);
      const title = cut === work.title.trim() || cut.endsWith('…') ? cut : `${cut}…`;
      const place = { x: frame.middle.x, y: frame.middle.y + radius + (frame.tall ? 0 : 14) };
      const half = context.measureText(title.toUpperCase()).width / 2;
      stroke(context, new Path2D(`M${place.x - half} ${place.y}h${2 * half}`), surface.theme.background, 42);
      paintLabel(context, negative(surface.theme), title, place);
    },

    paintOnlookers(context, pupil, tall) {
      const { face, pair } = tall ? ONLOOKERS.upright : ONLOOKERS.wide;
      const paintOne = (work: Work | undefined, x: number, y: number, size: number): void => {
        const middle = { x: pupil.x + x, y: pupil.y + y };
        at(context, middle, 1, () => {
          fill(context, circle(ORIGIN, size + 22), inks.background);
          paintBlades(context, inks, size, 8);
          lenses.paint(context, work, size);
        });
        if (work) lenses.spot(work, squareAbout(middle, size));
      };
      paintOne(undefined, face.x, face.y, face.size);
      for (const [place, way] of [-1, 1].slice(0, works.length).entries())
        paintOne(workAt(place), way * pair.x, pair.y, pair.size);
    },

    release: () => lenses.release(),
  };
}
