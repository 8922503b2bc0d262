import { TURN, clamp, type Point } from '@pocket-arcade/core';
import { FIELD, PADDLE, type Breakout, type Event, type UfoKind } from '@pocket-arcade/core/space-breakout';
import { createParticles, easeOut, setLine, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintCow } from '../art/cow.ts';
import { ALPHABET } from '../art/letters.ts';
import { PAINT_UFO, paintAlien, paintParachute } from '../art/ufos.ts';
import { AQUA, CREAM, MUSTARD, NAVY, PINK, RED } from '../palette.ts';
import { project, type Frame } from './frame.ts';

/** How many ticks each response takes to die away. */
const FADES = { return: 14, bounce: 8, spike: 30, boost: 70, shake: 14 } as const;
const SHAKE_UNITS = 3.5;
/** Points are shown at least this far inside the field. */
const POINTS_MARGIN = 56;
const UPWARD = { angle: -TURN / 4, spread: 2.4 };

/** What lingers after something has happened. */
export interface Effects {
  /** `colour` is the ball's at that moment. */
  event(event: Event, colour: string): void;
  tick(): void;
  /** From 1 when it happens to 0. It is always 0 under reduced motion. */
  level(response: keyof typeof FADES): number;
  shake(): Point;
  paint(pen: Pen, frame: Frame, blend: number): void;
}

/** A short animation, drawn with the share of it that has passed. */
interface Flourish {
  began: number;
  ticks: number;
  draw(pen: Pen, frame: Frame, share: number): void;
}

export function createEffects(surface: Surface<Breakout>): Effects {
  const scraps = createParticles<string>(surface);
  const began: Partial<Record<keyof typeof FADES, number>> = {};
  let flourishes: Flourish[] = [];
  let now = 0;

  const level: Effects['level'] = (response) =>
    surface.reducedMotion ? 0 : Math.max(0, 1 - (now - (began[response] ?? -Infinity)) / FADES[response]);

  /** Points are news and not decoration, so under reduced motion they still show, standing still. */
  function announce({ x, y }: Point, points: string, ink: string): void {
    const { width = 0, letters = [] } = setLine(ALPHABET, points) ?? {};
    const spot = {
      x: clamp(x, POINTS_MARGIN, FIELD.width - POINTS_MARGIN),
      y: Math.max(y - 30, POINTS_MARGIN),
    };
    const draw: Flourish['draw'] = (pen, frame, share) => {
      const scale = surface.reducedMotion ? 1 : easeOut(0.2 + 9 * share) * easeOut(5 * (1 - share));
      pen.at(project(frame, { ...spot, scale, angle: -0.12 }), () => {
        for (const letter of letters)
          pen.at({ x: letter.x - width / 2, y: -10 }, () => {
            pen.line(NAVY, 5, letter.path);
            pen.fill(ink, letter.path);
          });
      });
    };
    if (!surface.isBackdrop()) flourishes.push({ began: now, ticks: 44, draw });
  }

  /** Whoever was aboard floats home. A jelly's young needs no parachute. */
  function bailOut({ x, y }: Point, kind: UfoKind): void {
    const draw: Flourish['draw'] = (pen, frame, share) => {
      const swing = Math.sin(share * 12);
      const mood = { time: share * 150, gaze: { x: 0, y: 1 } };
      const scale = 0.8 * easeOut(5 * (1 - share));
      pen.at(
        project(frame, { x: x + 8 * swing, y: y + 30 + 170 * share, angle: -0.25 * swing, scale }),
        () => {
          if (kind === 'jelly')
            return pen.at({ x: 0, y: 0, scale: 0.6 }, () => PAINT_UFO.jelly(pen, mood, 0));
          paintParachute(pen);
          if (kind === 'rustler') pen.at({ x: 0, y: 12, scale: 0.5 }, () => paintCow(pen, mood.time));
          else pen.at({ x: 0, y: 22 }, () => paintAlien(pen, mood));
        },
      );
    };
    if (!surface.reducedMotion) flourishes.push({ began: now, ticks: 150, draw });
  }

  return {
    event(event, colour) {
      switch (event.type) {
        case 'return':
          began.return = began.bounce = now;
          scraps.burst({ x: event.x, y: PADDLE.y, ...UPWARD, look: CREAM, count: 8, speed: 5, ticks: 22 });
          break;
        case 'knock':
          began.bounce = now;
          scraps.burst({ ...event, look: colour, count: 8, speed: 4, ticks: 18 });
          break;
        case 'ufo':
          began.bounce = now;
          if (event.kind === 'mothership') began.shake = now;
          for (const look of [MUSTARD, PINK, AQUA]) {
            scraps.burst({ ...event, look, count: 8, speed: 10, ticks: 46, gravity: 0.1 });
          }
          if (event.downed) bailOut(event, event.kind);
          announce(event, `+${event.points}`, MUSTARD);
          break;
        case 'spike':
          began.spike = began.shake = now;
          scraps.burst({ ...event, look: RED, count: 22, speed: 10, ticks: 34 });
          if (event.points > 0) announce(event, `-${event.points}`, PINK);
          break;
        case 'miss':
          began.shake = now;
          scraps.burst({
            x: event.x,
            y: FIELD.height,
            ...UPWARD,
            look: colour,
            count: 36,
            speed: 14,
            ticks: 60,
          });
          break;
        case 'launch':
        case 'boost':
        case 'zone':
          began.boost = now;
      }
    },

    tick() {
      now += 1;
      flourishes = flourishes.filter((flourish) => now < flourish.began + flourish.ticks);
      scraps.tick();
    },

    level,

    shake() {
      const strength = SHAKE_UNITS * level('shake');
      return { x: Math.cos(now * 2.2) * strength, y: Math.sin(now * 1.7) * strength * 0.6 };
    },

    paint(pen, frame, blend) {
      scraps.each(blend, ({ x, y, look, life, variety }) =>
        pen.at(
          project(frame, { x, y, angle: 9 * (variety + life), scale: Math.sqrt(life) * (0.6 + variety) }),
          () => pen.fill(look, 'M-5-4L8 0-3 5'),
        ),
      );
      for (const flourish of flourishes)
        flourish.draw(pen, frame, (now + blend - flourish.began) / flourish.ticks);
    },
  };
}
