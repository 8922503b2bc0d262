import { TURN, clamp, type Point } from '@pocket-arcade/core';
import {
  FIELD,
  PADDLE,
  UFOS,
  type Breakout,
  type Event,
  type UfoKind,
} from '@pocket-arcade/core/space-breakout';
import { createParticles, easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintStarburst } from './art/pieces.ts';
import { PAINT_UFO, paintAlien, paintCow, paintParachute } from './art/ufos.ts';
import { DANGER, HULLS, LAMP, MINT, NIGHT, WHITE } from './palette.ts';

/** How many ticks each response takes to die away. */
const FADES = { return: 14, bounce: 8, spike: 30, boost: 70, shake: 14 } as const;
const SHAKE_UNITS = 3.5;
const LOOKING_DOWN = { x: 0, y: 1 };

/** What lingers after something has happened. */
export interface Effects {
  /** `hue` is the ball's colour at that moment. */
  event(event: Event, hue: string): void;
  tick(): void;
  /** From 1 when it happens to 0. It is always 0 under reduced motion. */
  level(response: keyof typeof FADES): number;
  shake(): Point;
  paint(pen: Pen, blend: number): void;
}

/** A short animation, drawn with the share of it that has passed. */
interface Flourish {
  age: number;
  ticks: number;
  draw(pen: Pen, share: number): void;
}

export function createEffects(surface: Surface<Breakout>): Effects {
  const shards = createParticles<string>(surface);
  const began: Partial<Record<keyof typeof FADES, number>> = {};
  let flourishes: Flourish[] = [];
  let now = 0;

  const level: Effects['level'] = (response) =>
    surface.reducedMotion ? 0 : Math.max(0, 1 - (now - (began[response] ?? -Infinity)) / FADES[response]);

  function animate(ticks: number, draw: Flourish['draw']): void {
    if (!surface.reducedMotion) flourishes.push({ age: 0, ticks, draw });
  }

  function ripple({ x, y }: Point, colour: string, radius: number): void {
    animate(22, (pen, share) =>
      pen.faint(1 - share, () =>
        pen.ring(colour, 4 * (1 - share) + 0.5, x, y, radius * easeOut(share + 0.1)),
      ),
    );
  }

  function flash({ x, y }: Point, colour: string, radius: number): void {
    animate(13, (pen, share) => {
      const scale = radius * Math.sin(Math.PI * (0.3 + 0.7 * share));
      pen.at({ x, y, scale, angle: x + share / 3 }, () => paintStarburst(pen, colour));
      pen.at({ x, y, scale: scale * 0.6, angle: y }, () => paintStarburst(pen, WHITE));
    });
  }

  /** A jelly breaks up into its young, which swim away. */
  function scatter({ x, y }: Point): void {
    animate(70, (pen, share) => {
      const swum = 90 * easeOut(share);
      for (const angle of [-1.3, 0.1, 1.4]) {
        const pose = { x: x + swum * Math.sin(angle), y: y - swum * Math.cos(angle), angle, scale: 0.36 };
        const mood = { time: 10 + share * 150, gaze: LOOKING_DOWN, hitsLeft: 0 };
        pen.faint(3 * (1 - share), () => pen.at(pose, () => PAINT_UFO.jelly(pen, mood)));
      }
    });
  }

  /** Points are news and not decoration, so under reduced motion they still show, standing still. */
  function announce(place: Point, text: string, colour: string): void {
    const x = clamp(place.x, 44, FIELD.width - 44);
    const draw: Flourish['draw'] = (pen, share) => {
      const y = Math.max(place.y, 90) - 40 - (surface.reducedMotion ? 0 : 22 * easeOut(share));
      pen.faint(4 * (1 - share), () => {
        pen.write(NIGHT, text, x + 1, y + 2, 23);
        pen.write(colour, text, x, y, 23);
      });
    };
    flourishes.push({ age: 0, ticks: 60, draw });
  }

  function bailOut({ x, y }: Point, kind: UfoKind): void {
    const hasCow = kind === 'rustler';
    animate(150, (pen, share) => {
      const swing = Math.sin(share * 12);
      const pose = {
        x: x + 8 * swing,
        y: y + (hasCow ? 40 : 14) + 150 * share,
        angle: -0.25 * swing,
        scale: 0.85,
      };
      pen.faint(3 * (1 - share), () =>
        pen.at(pose, () => {
          pen.at({ x: 0, y: -6, scale: easeOut(share * 8) }, () => paintParachute(pen, HULLS[kind]));
          if (hasCow) paintCow(pen, share * 150);
          else paintAlien(pen, { time: 10, gaze: LOOKING_DOWN, hitsLeft: 0 });
        }),
      );
    });
  }

  return {
    event(event, hue) {
      const upward = { angle: -TURN / 4, spread: 2.4 };
      switch (event.type) {
        case 'launch':
          began.boost = began.return = now;
          break;
        case 'return': {
          const place = { x: event.x, y: PADDLE.y - PADDLE.height / 2 };
          began.return = began.bounce = now;
          shards.burst({ ...place, ...upward, look: MINT, count: 10, speed: 4.5, ticks: 22 });
          ripple(place, MINT, 30);
          break;
        }
        case 'knock':
          began.bounce = now;
          shards.burst({
            ...event,
            look: hue,
            count: 7,
            speed: 3,
            ticks: 18,
            angle: Math.atan2(event.normalY, event.normalX),
            spread: 2.8,
          });
          animate(26, (pen, share) =>
            pen.glow(hue, event.x - 12 * event.normalX, event.y - 12 * event.normalY, 70, 1 - share),
          );
          break;
        case 'ufo': {
          const { base, light } = HULLS[event.kind];
          began.bounce = now;
          if (event.kind === 'mothership') began.shake = now;
          for (const look of [base, light]) {
            shards.burst({ ...event, look, count: event.downed ? 12 : 5, speed: 7, ticks: 42, gravity: 0.1 });
          }
          ripple(event, light, 70);
          if (event.kind === 'jelly') scatter(event);
          else if (event.downed) bailOut(event, event.kind);
          flash(event, base, event.downed ? 0.5 * UFOS[event.kind].width + 22 : 34);
          announce(event, `+${event.points}`, LAMP);
          break;
        }
        case 'spike':
          began.spike = began.shake = now;
          shards.burst({ ...event, look: DANGER.base, count: 22, speed: 9, ticks: 34 });
          ripple(event, DANGER.base, 80);
          flash(event, DANGER.base, 46);
          if (event.points > 0) announce(event, `−${event.points}`, DANGER.light);
          break;
        case 'miss':
          began.shake = now;
          shards.burst({
            x: event.x,
            y: FIELD.height,
            ...upward,
            look: hue,
            count: 36,
            speed: 12,
            ticks: 60,
            gravity: 0.12,
          });
          ripple({ x: event.x, y: FIELD.height }, hue, 130);
          break;
        case 'boost':
        case 'zone':
          began.boost = now;
      }
    },

    tick() {
      now += 1;
      for (const flourish of flourishes) flourish.age += 1;
      flourishes = flourishes.filter(({ age, ticks }) => age < ticks);
      shards.tick();
    },

    level,

    shake() {
      const strength = SHAKE_UNITS * level('shake');
      return { x: Math.cos(now * 2.2) * strength, y: Math.sin(now * 1.7) * strength * 0.6 };
    },

    paint(pen, blend) {
      shards.each(blend, ({ x, y, look, life, variety }) =>
        pen.at({ x, y, angle: 9 * (variety + life), scale: Math.sqrt(life) * (0.4 + variety) }, () =>
          pen.fill(look, 'M-5-3L7 0-3 4'),
        ),
      );
      for (const flourish of flourishes) flourish.draw(pen, (flourish.age + blend) / flourish.ticks);
    },
  };
}
