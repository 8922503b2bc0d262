import { TURN, type Point } from '@pocket-arcade/core';
import { CELL, centreOf, type BallzGame, type Cell, type Event } from '@pocket-arcade/core/ballz';
import { createParticles, easeOut, type Pen, type Surface, type Theme } from '@pocket-arcade/stage';
import { paintText } from '../art/letters.ts';
import { STAR } from '../art/pieces.ts';
import { PINK, TIERS, relativeStrength, tierOf } from '../palette.ts';
import { MIDDLE } from './camera.ts';

const FLINCH_TICKS = 14;
const DROP_TICKS = 18;
const WORD_TICKS = 60;
/** With more balls than this in the air, only some hits strike sparks. */
const SPARKING_BALLS = 40;
const QUARTER = 'M-9-9H9V3q0 6-6 6H-9';

interface Word extends Point {
  key: 'extraBall' | 'clear';
  height: number;
  born: number;
}

export interface Effects {
  event: (event: Event) => void;
  tick(): void;
  /** Falls from 1 after the block in a cell is hit. */
  flinch(cell: Cell): number;
  isCheering(): boolean;
  /** Rises to 1 as the rows settle. */
  settled(blend: number): number;
  /** The colour of the balls and the words. */
  ink(): string;
  /** They go under the blocks, so that no number is hidden. */
  paintSparks(pen: Pen, blend: number): void;
  paintWords(pen: Pen, blend: number): void;
}

export function createEffects(surface: Surface<BallzGame>, balls: () => number): Effects {
  const particles = createParticles<{ colour: string; shape: string; size: number }>(surface);
  const hits = new Map<number, { at: number; firstColour: string }>();
  const keyOf = ({ column, row }: Cell): number => row * CELL + column;
  let words: Word[] = [];
  let ticks = 0;
  let droppedAt = -Infinity;
  let inked: { theme: Theme; ink: string } | undefined;

  /** The accent itself may be lost on the tent's ground, which is the theme's. */
  function ink(): string {
    const { theme, element } = surface;
    if (inked?.theme !== theme)
      inked = { theme, ink: getComputedStyle(element).getPropertyValue('--pa-accent-ink') };
    return inked.ink;
  }

  function sparkle({ x, y }: Point, colour: string, count: number, size: number): void {
    particles.burst({ x, y, look: { colour, shape: STAR, size }, count, speed: 9 * size, ticks: 36 * size });
  }

  function quarter(cell: Cell): void {
    const { x, y } = centreOf(cell);
    // Every block has cooled by the time it breaks, so two of its quarters recall what it was.
    const last = tierOf(relativeStrength(1, balls())).face;
    const before = hits.get(keyOf(cell))?.firstColour ?? last;
    for (let corner = 0; corner < 4; corner++) {
      const angle = ((corner + 0.5) * TURN) / 4;
      const look = { colour: corner % 2 ? before : last, shape: QUARTER, size: 1.4 };
      const place = { x: x + 19 * Math.cos(angle), y: y + 19 * Math.sin(angle) };
      particles.burst({
        ...place,
        look,
        angle,
        spread: 0.4,
        count: 1,
        speed: 5,
        ticks: 70,
        gravity: 0.4,
        drag: 0.97,
      });
    }
    sparkle({ x, y }, surface.theme.ink, 6, 0.8);
  }

  return {
    event(event) {
      if (event.type === 'hit') {
        const colour = tierOf(relativeStrength(event.strength + 1, balls())).face;
        if (event.flying < SPARKING_BALLS || event.volleyHits % 5 === 0) sparkle(event, colour, 3, 0.55);
        hits.set(keyOf(event), { at: ticks, firstColour: hits.get(keyOf(event))?.firstColour ?? colour });
      } else if (event.type === 'break') {
        quarter(event);
      } else if (event.type === 'ring') {
        words.push({ key: 'extraBall', ...centreOf(event), height: 20, born: ticks });
        sparkle(centreOf(event), PINK, 8, 0.8);
      } else if (event.type === 'clear') {
        words.push({ key: 'clear', x: MIDDLE, y: 300, height: 34, born: ticks });
        for (const { face } of TIERS) sparkle({ x: MIDDLE, y: 480 }, face, 5, 1.8);
      } else if (event.type === 'drop') {
        hits.clear();
        droppedAt = ticks;
      }
    },

    tick() {
      ticks += 1;
      particles.tick();
      words = words.filter(({ born }) => ticks - born < WORD_TICKS);
    },

    flinch: (cell) => Math.max(0, 1 - (ticks - (hits.get(keyOf(cell))?.at ?? -Infinity)) / FLINCH_TICKS),
    isCheering: () => words.length > 0,
    settled: (blend) => (surface.reducedMotion ? 1 : easeOut((ticks - droppedAt + blend - 1) / DROP_TICKS)),

    ink,

    paintSparks(pen, blend) {
      particles.each(blend, ({ x, y, look, life, variety }) => {
        const pose = {
          x,
          y,
          scale: look.size * Math.min(1, 3 * life),
          angle: (variety - 0.5) * 14 * (1 - life),
        };
        pen.at(pose, () => pen.fill(look.colour, look.shape));
      });
    },

    paintWords(pen, blend) {
      for (const { key, x, y, height, born } of words) {
        const age = (ticks - born + blend) / WORD_TICKS;
        const rise = surface.reducedMotion ? 0 : 22 * easeOut(3 * age);
        pen.faint(3 * (1 - age), () => paintText(pen, ink(), surface.t(key), x, y - rise, height));
      }
    },
  };
}
