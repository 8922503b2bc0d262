import { TICKS_A_SECOND, type Point } from '@pocket-arcade/core';
import { importPeer } from '../install.ts';
import { BOXES, CELL, RADIUS, type Engine } from './work.ts';

/** Box2D is tuned for bodies of about a metre. */
const PIXELS_A_METRE = CELL;
/** Its manual suggests four, for stacks and joints. There are none here, and one is faster. */
const SUB_STEPS = 1;
const CATEGORY = { box: 1, ball: 2 };

type Id = object;

interface ShapeDefinition {
  material: { friction: number; restitution: number };
  filter: { categoryBits: number; maskBits: number };
  enableContactEvents: boolean;
  enableSensorEvents: boolean;
}

/** The part of the package that is used here. */
interface Box2D {
  b2Vec2: new (x: number, y: number) => Point;
  b2Circle: new () => { radius: number };
  b2BodyType: { b2_dynamicBody: object };
  b2DefaultWorldDef(): object;
  b2DefaultBodyDef(): {
    position: Point;
    linearVelocity: Point;
    type: object;
    motionLocks: { angularZ: boolean };
  };
  b2DefaultShapeDef(): ShapeDefinition;
  b2CreateWorld(definition: object): Id;
  b2DestroyWorld(world: Id): void;
  b2CreateBody(world: Id, definition: object): Id;
  b2MakeBox(halfWidth: number, halfHeight: number): object;
  b2CreatePolygonShape(body: Id, definition: ShapeDefinition, polygon: object): Id;
  b2CreateCircleShape(body: Id, definition: ShapeDefinition, circle: object): Id;
  b2World_Step(world: Id, seconds: number, subSteps: number): void;
  b2Body_GetPosition(body: Id): Point;
  b2Body_GetLinearVelocity(body: Id): Point;
}

export async function loadBox2d(): Promise<Engine> {
  const b2 = await (await importPeer<() => Promise<Box2D>>('box2d3-wasm'))();
  const inMetres = (x: number, y: number): Point => new b2.b2Vec2(x / PIXELS_A_METRE, y / PIXELS_A_METRE);

  function elastic(categoryBits: number, maskBits: number): ShapeDefinition {
    const shape = b2.b2DefaultShapeDef();
    Object.assign(shape.material, { friction: 0, restitution: 1 });
    Object.assign(shape.filter, { categoryBits, maskBits });
    return Object.assign(shape, { enableContactEvents: false, enableSensorEvents: false });
  }

  return (balls) => {
    // Continuous collision against static bodies needs no bullet flag, which would only slow it.
    const settings = {
      gravity: inMetres(0, 0),
      enableSleep: false,
      enableContinuous: true,
      restitutionThreshold: 0,
    };
    const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), settings));
    const boxShape = elastic(CATEGORY.box, CATEGORY.ball);
    for (const { x, y, width, height } of BOXES) {
      const definition = b2.b2DefaultBodyDef();
      definition.position = inMetres(x + width / 2, y + height / 2);
      const half = inMetres(width / 2, height / 2);
      b2.b2CreatePolygonShape(b2.b2CreateBody(world, definition), boxShape, b2.b2MakeBox(half.x, half.y));
    }

    const ballShape = elastic(CATEGORY.ball, CATEGORY.box);
    const circle = Object.assign(new b2.b2Circle(), { radius: RADIUS / PIXELS_A_METRE });
    const definition = b2.b2DefaultBodyDef();
    definition.type = b2.b2BodyType.b2_dynamicBody;
    definition.motionLocks.angularZ = true;
    const bodies = balls.map(({ x, y, vx, vy }) => {
      definition.position = inMetres(x, y);
      definition.linearVelocity = inMetres(vx * TICKS_A_SECOND, vy * TICKS_A_SECOND);
      const body = b2.b2CreateBody(world, definition);
      b2.b2CreateCircleShape(body, ballShape, circle);
      return body;
    });

    return {
      step: () => b2.b2World_Step(world, 1 / TICKS_A_SECOND, SUB_STEPS),
      balls: () =>
        bodies.map((body) => {
          const { x, y } = b2.b2Body_GetPosition(body);
          const velocity = b2.b2Body_GetLinearVelocity(body);
          const pace = PIXELS_A_METRE / TICKS_A_SECOND;
          return {
            x: x * PIXELS_A_METRE,
            y: y * PIXELS_A_METRE,
            vx: velocity.x * pace,
            vy: velocity.y * pace,
          };
        }),
      dispose: () => b2.b2DestroyWorld(world),
    };
  };
}
