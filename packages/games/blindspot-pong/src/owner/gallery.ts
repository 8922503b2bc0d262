import { clamp, lerp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import { COURT, type Event, type Pong, type State } from '@pocket-arcade/core/blindspot-pong';
import type { Context, Layout, Owner, Surface } from '@pocket-arcade/stage';
import { MIDDLE } from '../art/court.ts';
import { paintLabel } from '../art/lettering.ts';
import { at, stroke } from '../art/strokes.ts';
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

/** The owner as the opponent: their face in the eye, a work in its iris between points, and a skill for each shot. */
export interface Gallery {
  event(event: Event): void;
  tick(state: State): void;
  /** 1 while a work has the stage, and 0 once the ball has. */
  limelight(state: State): number;
  paintPupil: (context: Context) => void;
  paintLens(context: Context, frame: Frame, state: State): void;
  paintCaptions(context: Context, frame: Frame, state: State): void;
  /** Hangs works from the handles of a cup. */
  paintMedals(context: Context, cup: Point, scale: number, tall: boolean): void;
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

    paintMedals(context, cup, scale, tall) {
      const [across, down, size] = tall ? [166, 92, 50] : [118, 122, 42];
      for (const [place, way] of [-1, 1].slice(0, works.length).entries()) {
        const work = workAt(place);
        const middle = { x: cup.x + way * across, y: cup.y + down };
        const ribbon = new Path2D(
          `M${cup.x + way * 118 * scale} ${cup.y + 10 * scale}L${middle.x} ${middle.y}`,
        );
        for (const [stripe, width] of [26, 18, 6].entries())
          stroke(context, ribbon, stripe === 1 ? inks.ink : inks.background, width);
        at(context, middle, 1, () => {
          paintBlades(context, inks, size, 7);
          lenses.paint(context, work, size);
        });
        lenses.spot(work, squareAbout(middle, size));
      }
    },

    release: () => lenses.release(),
  };
}
