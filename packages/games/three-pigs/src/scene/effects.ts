import { approach, type Point } from '@pocket-arcade/core';
import { GARDEN, PLANK, WALL, type Event, type Pigs, type State } from '@pocket-arcade/core/three-pigs';
import { createParticles, type Pen, type Surface } from '@pocket-arcade/stage';
import { paintDebris, type Debris } from '../art/debris.ts';

const UP = -Math.PI / 2;
const JOLT_TICKS = 12;
const MOST_SHAKE = 3.5;

/** Straw floats down; bricks drop. */
const GRAVITY: Record<Debris, number> = {
  straw: 0.07,
  sticks: 0.2,
  brick: 0.3,
  leaf: 0.05,
  dust: -0.02,
  star: 0,
  pulp: 0.25,
};

export interface Effects {
  event(event: Event): void;
  tick(state: State): void;
  shake(): Point;
  /** How far a brick that has just been struck is tipped, in radians. */
  jolt(id: number): number;
  /** `place` takes a piece to where it is drawn. */
  paint(pen: Pen, blend: number, place: (point: Point) => Point): void;
}

export function createEffects(surface: Surface<Pigs>): Effects {
  const particles = createParticles<Debris>(surface);
  const jolts = new Map<number, number>();
  let shake = 0;

  function scatter(look: Debris, { x, y }: Point, count: number, speed: number, angle?: number): void {
    const fan = angle === undefined ? {} : { angle, spread: 2.2 };
    const ticks = look === 'dust' || look === 'star' ? 22 : 52;
    particles.burst({ look, x, y, count, speed, ticks, gravity: GRAVITY[look], drag: 0.95, ...fan });
  }

  function smash({ type, brick, material, cause }: Extract<Event, { cause: unknown }>): void {
    const middle = { x: brick.x + brick.width / 2, y: brick.y + brick.height / 2 };
    const broken = type === 'break';
    const blown = cause === 'gust';
    jolts.set(brick.id, JOLT_TICKS);
    scatter(material, middle, broken ? 5 : 2, blown ? 7 : 4.2, UP);
    if (broken && cause !== 'tumble') shake = Math.max(shake, material === 'straw' ? 1 : 2);
  }

  return {
    event(event) {
      if ('cause' in event) smash(event);
      if (event.type === 'bounce') scatter('star', { x: event.x, y: PLANK.y }, 5, 3.4, UP);
      if (event.type === 'fall') scatter('star', event, 12, 6);
      if (event.type === 'drop') scatter('pulp', event, 9, 6, UP);
      if (event.type === 'puff' || event.type === 'fall') shake = MOST_SHAKE;
      if (event.type === 'wall') {
        const underRoof = event.y < GARDEN.top + 12 && event.x > WALL.x && event.x < WALL.x + WALL.width;
        scatter(underRoof ? 'dust' : 'leaf', event, 4, 2.4);
      }
    },
    tick({ gust }) {
      particles.tick();
      if (gust) scatter('leaf', { x: gust.x, y: gust.y + 40 }, 1, 6, UP);
      shake = approach(shake, 0, 0.25);
      for (const [id, ticks] of jolts) jolts.set(id, approach(ticks, 0, 1));
    },
    shake: () =>
      surface.reducedMotion
        ? { x: 0, y: 0 }
        : { x: shake * Math.sin(shake * 9), y: shake * Math.cos(shake * 7) },
    jolt(id) {
      const ticks = jolts.get(id) ?? 0;
      return 0.012 * ticks * Math.sin(ticks);
    },
    paint: (pen, blend, place) =>
      particles.each(blend, (particle) => paintDebris(pen, { ...particle, ...place(particle) })),
  };
}
