import { TICKS_A_SECOND, type Point } from '@pocket-arcade/core';
import { importPeer } from '../install.ts';
import { BOXES, RADIUS, type Engine } from './work.ts';

interface Body {
  position: Point;
}

/** The part of the package that is used here. */
interface Matter {
  Engine: { create(options: object): { world: object }; update(engine: object, milliseconds: number): void };
  Bodies: {
    rectangle(x: number, y: number, width: number, height: number, options: object): Body;
    circle(x: number, y: number, radius: number, options: object): Body;
  };
  Body: { setVelocity(body: Body, velocity: Point): void; getVelocity(body: Body): Point };
  Composite: { add(world: object, bodies: Body[]): void };
  Resolver: { _restingThresh: number };
}

const ELASTIC = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
/** Bodies that share a negative group ignore each other. */
const BALL = { ...ELASTIC, inertia: Infinity, collisionFilter: { group: -1 } };

export async function loadMatter(): Promise<Engine> {
  const matter = await importPeer<Matter>('matter-js');
  // Otherwise a glancing ball is taken to be resting, and does not bounce.
  matter.Resolver._restingThresh = 0.001;
  return (balls) => {
    const engine = matter.Engine.create({ gravity: { x: 0, y: 0 } });
    const boxes = BOXES.map(({ x, y, width, height }) =>
      matter.Bodies.rectangle(x + width / 2, y + height / 2, width, height, { ...ELASTIC, isStatic: true }),
    );
    const bodies = balls.map(({ x, y, vx, vy }) => {
      const body = matter.Bodies.circle(x, y, RADIUS, BALL);
      matter.Body.setVelocity(body, { x: vx, y: vy });
      return body;
    });
    matter.Composite.add(engine.world, [...boxes, ...bodies]);
    return {
      step: () => matter.Engine.update(engine, 1000 / TICKS_A_SECOND),
      balls: () =>
        bodies.map((body) => {
          const { x: vx, y: vy } = matter.Body.getVelocity(body);
          return { ...body.position, vx, vy };
        }),
    };
  };
}
