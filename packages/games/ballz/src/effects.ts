import { clamp, distance, type Point } from '@pocket-arcade/core';
import {
  BALL,
  BLOCK_SIZE,
  BOARD,
  CELL,
  FLOOR,
  centreOf,
  type BallzGame,
  type Cell,
  type Event,
} from '@pocket-arcade/core/ballz';
import { createParticles, easeOut, type Context, type Surface } from '@pocket-arcade/stage';
import { paintTile, type Tile } from './art/frame.ts';
import { write } from './art/pieces.ts';
import { circle, dip, line, square } from './art/shapes.ts';
import { COLOURS, TIERS, tierOf } from './palette.ts';

/** How many ticks each thing lasts. */
const TICKS = { pulse: 9, drop: 18, shake: 22, wall: 20, break: 44, ring: 44, clear: 80 } as const;
/** The wave that a broken block sends through the mosaic. */
const WAVE = { speed: 20, width: 70, most: 2 } as const;
/** With more balls than this in the air, only some hits strike sparks. */
const SPARKING_BALLS = 40;

interface Mark extends Point {
  type: 'wall' | 'break' | 'ring' | 'clear';
  born: number;
}

export interface Effects {
  event(event: Event): void;
  tick(): void;
  /** Falls from 1 after the block in a cell is hit. */
  pulse(cell: Cell): number;
  /** Rises to 1 as the rows settle. */
  settled(blend: number): number;
  shake(): number;
  paintWaves(context: Context, mosaic: Tile[]): void;
  paint(context: Context, blend: number): void;
}

/** The part of the ceiling or a side wall that is within `reach` of a ball which touches it. */
function stretchOfWall({ x, y }: Point, reach: number): Point[] {
  const isCeiling = y < BOARD.y + BALL.radius + 1;
  return [-reach, reach].map((along) =>
    isCeiling
      ? { x: clamp(x + along, 0, BOARD.width), y: BOARD.y }
      : { x: x < CELL ? 0 : BOARD.width, y: clamp(y + along, BOARD.y, FLOOR) },
  );
}

export function createEffects(surface: Surface<BallzGame>): Effects {
  const particles = createParticles<{ colour: string; size: number }>(surface);
  const hits = new Map<number, { at: number; firstColour: string }>();
  const keyOf = ({ column, row }: Cell): number => row * CELL + column;
  let marks: Mark[] = [];
  let ticks = 0;
  let droppedAt = -Infinity;
  let lostAt = -Infinity;

  function mark(type: Mark['type'], { x, y }: Point): void {
    marks.push({ type, x, y, born: ticks });
  }

  function shatter(place: Point, colour: string, count: number, speed: number): void {
    particles.burst({
      ...place,
      look: { colour, size: 15 },
      count,
      speed,
      ticks: 46,
      gravity: 0.22,
      drag: 0.95,
    });
  }

  function paintMark(context: Context, { type, born, ...place }: Mark, blend: number): void {
    const { theme } = surface;
    const age = Math.min((ticks - born + blend) / TICKS[type], 1);
    const burst = easeOut(type === 'wall' ? age : 3 * age);
    const growth = surface.reducedMotion ? 0 : burst;
    dip(context, type === 'break' ? theme.ink : theme.accent, 1 - burst, 3);
    if (type === 'wall') line(context, stretchOfWall(place, 10 + 22 * growth));
    else if (type === 'break') square(context, place, BLOCK_SIZE + 22 * growth);
    else circle(context, place, 12 + (type === 'ring' ? 24 : 190) * growth);
    context.stroke();
    dip(context, theme.accent, Math.min(1, 3 * (1 - age)));
    const raised = { x: place.x, y: place.y - 22 * growth };
    if (type === 'ring') write(context, theme, surface.t('extraBall'), raised, 24);
    if (type === 'clear') write(context, theme, surface.t('clear'), raised, 42);
  }

  return {
    event(event) {
      if (event.type === 'hit') {
        const colour = tierOf(event.strength).face;
        if (event.flying < SPARKING_BALLS || event.volleyHits % 5 === 0)
          particles.burst({
            x: event.x,
            y: event.y,
            look: { colour, size: 6 },
            count: 3,
            speed: 3.4,
            ticks: 18,
          });
        hits.set(keyOf(event), { at: ticks, firstColour: hits.get(keyOf(event))?.firstColour ?? colour });
      } else if (event.type === 'break') {
        mark('break', centreOf(event));
        // Every block is yellow by the time it breaks, so half of its shards recall what it was.
        for (const colour of [undefined, hits.get(keyOf(event))?.firstColour])
          shatter(centreOf(event), colour ?? tierOf(1).face, 6, 6.5);
      } else if (event.type === 'ring') {
        mark('ring', centreOf(event));
      } else if (event.type === 'wall') {
        mark('wall', event);
      } else if (event.type === 'clear') {
        const middle = { x: BOARD.width / 2, y: BOARD.y + BOARD.height / 2 };
        mark('clear', middle);
        for (const { face } of TIERS) shatter(middle, face, 7, 12);
      } else if (event.type === 'drop') {
        hits.clear();
        droppedAt = ticks;
        if (event.dropsLeft === 0) lostAt = ticks + TICKS.drop / 2;
      }
    },

    tick() {
      ticks += 1;
      particles.tick();
      marks = marks.filter(({ type, born }) => ticks - born < TICKS[type]);
      if (ticks !== lostAt) return;
      for (let x = CELL / 2; x < BOARD.width; x += CELL) shatter({ x, y: FLOOR }, COLOURS.danger, 5, 6);
    },

    pulse: (cell) =>
      surface.reducedMotion
        ? 0
        : Math.max(0, 1 - (ticks - (hits.get(keyOf(cell))?.at ?? -Infinity)) / TICKS.pulse),
    settled: (blend) => (surface.reducedMotion ? 1 : easeOut((ticks - droppedAt + blend - 1) / TICKS.drop)),

    shake() {
      const age = (ticks - lostAt) / TICKS.shake;
      return surface.reducedMotion || age < 0 || age > 1 ? 0 : 4 * (1 - age) * Math.cos(14 * age);
    },

    paintWaves(context, mosaic) {
      if (surface.reducedMotion) return;
      for (const wave of marks.filter(({ type }) => type === 'break').slice(0, WAVE.most)) {
        const age = ticks - wave.born;
        for (const tile of mosaic) {
          const nearness = 1 - Math.abs(distance(tile, wave) - age * WAVE.speed) / WAVE.width;
          if (nearness > 0) paintTile(context, tile, nearness * clamp(2 - (2 * age) / TICKS.break, 0, 1));
        }
      }
    },

    paint(context, blend) {
      particles.each(blend, ({ x, y, look, life, variety }) => {
        const size = look.size * (0.4 + 0.6 * variety) * Math.sqrt(life);
        dip(context, look.colour);
        context.fillRect(x - size / 2, y - size / 2, size, size);
      });
      for (const each of marks) paintMark(context, each, blend);
    },
  };
}
