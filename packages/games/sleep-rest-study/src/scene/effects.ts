import { clamp, type Point } from '@pocket-arcade/core';
import {
  CATCH_Y,
  ROOM,
  totalOf,
  type Bars,
  type Event,
  type Semester,
} from '@pocket-arcade/core/sleep-rest-study';
import { createParticles, easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { BARS, paintEmblem } from '../art/gauges.ts';
import { cut, scrap } from '../art/paper.ts';
import { OWN_PAPERS, PAPER } from '../palette.ts';

const UP = -Math.PI / 2;
const SLIP_TICKS = 56;
const SLIP_WIDTH = 96;
/** Slips lie on the floor, below her face and below all that can still be dodged. */
const SLIP_Y = 584;
const SLIP_LINE = 30;
const DULL = [PAPER.ink, PAPER.sheen];

/** Snippets of paper that fly, and slips that say what a thing did to the bars. */
export interface Effects {
  event(event: Event, artiX: number): void;
  celebrate(from: Point): void;
  tick(): void;
  paint(pen: Pen, blend: number): void;
}

function paintSlip(pen: Pen, change: Bars): void {
  for (const [line, bar] of BARS.filter((name) => change[name] !== 0).entries()) {
    const gain = change[bar] > 0;
    pen.at({ x: 0, y: SLIP_LINE * line, angle: line ? 0.04 : -0.05 }, () => {
      cut(pen, gain ? PAPER.white : PAPER.ink, scrap(-SLIP_WIDTH / 2, -15, SLIP_WIDTH, 31), 3);
      pen.at({ x: -29, y: 1, scale: 0.85 }, () => paintEmblem(pen, bar));
      pen.write(gain ? PAPER.ink : PAPER.white, `${gain ? '+' : ''}${change[bar]}`, 14, 2, 25, 58);
    });
  }
}

export function createEffects(surface: Surface<Semester>): Effects {
  const snippets = createParticles<readonly string[]>(surface);
  let slips: { x: number; change: Bars; age: number }[] = [];

  return {
    event(event, artiX) {
      if (!('change' in event)) return;
      const { type, change, x } = event;
      const missed = type === 'miss';
      const look = totalOf(change) > 0 ? OWN_PAPERS : DULL;
      const from = missed ? { x, y: ROOM.height, count: 5 } : { x, y: CATCH_Y, count: 12 };
      snippets.burst({
        ...from,
        look,
        speed: missed ? 5 : 9,
        ticks: 40,
        angle: UP,
        spread: 2.4,
        gravity: 0.2,
      });
      if ((!change.health && !change.joy) || surface.isBackdrop()) return;
      const side = Math.sign(x - artiX) || 1;
      const slipX = clamp(missed ? x : artiX + 145 * side, 55, ROOM.width - 55);
      slips = [
        ...slips.filter((slip) => Math.abs(slip.x - slipX) > SLIP_WIDTH),
        { x: slipX, change, age: 0 },
      ];
    },
    celebrate(from) {
      snippets.burst({
        ...from,
        look: OWN_PAPERS,
        count: 14,
        speed: 11,
        ticks: 120,
        angle: UP,
        spread: 2,
        gravity: 0.13,
      });
    },
    tick() {
      snippets.tick();
      for (const slip of slips) slip.age += 1;
      slips = slips.filter(({ age }) => age < SLIP_TICKS);
    },
    paint(pen, blend) {
      snippets.each(blend, ({ x, y, look, life, variety }) =>
        pen.at({ x, y, angle: 9 * (variety + life), scale: Math.min(1, 3 * life) }, () =>
          pen.box(look[Math.floor(variety * look.length)] ?? PAPER.cream, -6, -4, 12, 8),
        ),
      );
      for (const { x, change, age } of slips) {
        const rise = surface.reducedMotion ? 1 : easeOut((age + blend) / 30);
        pen.faint((SLIP_TICKS - age) / 8, () =>
          pen.at({ x, y: SLIP_Y - 30 * rise }, () => paintSlip(pen, change)),
        );
      }
    },
  };
}
