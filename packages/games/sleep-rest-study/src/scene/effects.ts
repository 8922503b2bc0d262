import { lerp, type Point } from '@pocket-arcade/core';
import {
  CATCH_Y,
  ROOM,
  totalOf,
  type Bars,
  type Event,
  type Semester,
  type State,
} from '@pocket-arcade/core/sleep-rest-study';
import { createParticles, easeOut, type Pen, type Surface } from '@pocket-arcade/stage';
import { BARS, METER, paintEmblem } from '../art/gauges.ts';
import { cut, scrap } from '../art/paper.ts';
import { lastPlace } from '../ending/last-day.ts';
import { OWN_PAPERS, PAPER } from '../palette.ts';
import { DESK_Y, LIFT } from './framing.ts';
import type { Scenery } from './scenery.ts';
import { shownAside } from './tumble.ts';

const UP = -Math.PI / 2;
const SINK_TICKS = 10;
const FLIGHT_TICKS = 16;
const SLIP_TICKS = 64;
const CONFETTI_TICKS = 30;
/** A slip lies above the far end of its meter, this far from the next one. */
const SLIP_INSET = 44;
const DULL = [PAPER.ink, PAPER.sheen];

/** What follows a catch or a miss. */
export interface Effects {
  event(event: Event, artiX: number): void;
  tick(state: State): void;
  /** Paper that flies, in the room. */
  paintSnippets(pen: Pen, blend: number): void;
  /** Things that sink into the basket, which is at the origin. */
  paintCatches(pen: Pen, state: State, blend: number): void;
  /** What each meter gained or lost, on the desk. */
  paintGains(pen: Pen, blend: number): void;
}

interface Gain {
  amount: number;
  /** Where it happened, from the meters' origin. */
  from: Point;
  age: number;
}

function paintSlip(pen: Pen, amount: number): void {
  const isGain = amount > 0;
  cut(pen, isGain ? PAPER.mint : PAPER.berry, scrap(-35, -14, 70, 28), 2);
  pen.write(isGain ? PAPER.ink : PAPER.white, `${isGain ? '+' : ''}${amount}`, 0, 2, 24, 62);
}

export function createEffects(surface: Surface<Semester>, scenery: () => Scenery): Effects {
  const snippets = createParticles<readonly string[]>(surface);
  const gains = new Map<keyof Bars, Gain>();
  let sinking: { row: number; offset: number; age: number }[] = [];
  let ticks = 0;

  function celebrate(): void {
    const from = { x: lastPlace(scenery().tall), y: 380, count: 14, speed: 11 };
    snippets.burst({ ...from, look: OWN_PAPERS, ticks: 120, angle: UP, spread: 2, gravity: 0.13 });
  }

  return {
    event(event, artiX) {
      if (!('change' in event)) return;
      const { type, change, row } = event;
      const stage = scenery();
      const offset = shownAside(event.x - artiX, CATCH_Y, stage.spread);
      const x = stage.across(artiX) + offset;
      const [y, count, speed] = type === 'miss' ? [ROOM.height, 5, 5] : [CATCH_Y, 12, 9];
      const look = totalOf(change) > 0 ? OWN_PAPERS : DULL;
      snippets.burst({ x, y, count, look, speed, ticks: 40, angle: UP, spread: 2.4, gravity: 0.2 });
      if (type === 'catch') sinking.push({ row, offset, age: -1 });
      const from = { x: x - stage.deskX, y: y - LIFT - DESK_Y };
      for (const bar of BARS) if (change[bar]) gains.set(bar, { amount: change[bar], from, age: 0 });
    },

    tick({ ending }) {
      ticks += 1;
      snippets.tick();
      for (const one of [...sinking, ...gains.values()]) one.age += 1;
      sinking = sinking.filter(({ age }) => age < SINK_TICKS);
      if (ending === 'passed' && ticks % CONFETTI_TICKS === 0) celebrate();
    },

    paintSnippets(pen, blend) {
      snippets.each(blend, ({ x, y, look, life, variety }) =>
        pen.at({ x, y, angle: 9 * (variety + life), scale: Math.min(1, 3 * life) }, () =>
          pen.box(look[Math.floor(variety * look.length)] ?? PAPER.cream, -6, -4, 12, 8),
        ),
      );
    },

    paintCatches(pen, { table }, blend) {
      for (const { row, offset, age } of sinking) {
        const [thing, share] = [table[row], (age + blend) / SINK_TICKS];
        const pose = { x: offset * (1 - share), y: 24 * share, scale: 1 - share * share };
        if (thing) scenery().thing(pen, thing, row, pose);
      }
    },

    paintGains(pen, blend) {
      for (const [bar, { amount, from, age }] of gains) {
        const { pitch } = scenery();
        const left = pitch * BARS.indexOf(bar);
        const flown = surface.reducedMotion ? 1 : Math.min(1, (age + blend) / FLIGHT_TICKS);
        const pose = { x: left + pitch - SLIP_INSET, y: METER.nameY - 2, scale: 1.3 - 0.3 * easeOut(flown) };
        pen.faint((SLIP_TICKS - age) / 4, () => pen.at(pose, () => paintSlip(pen, amount)));
        if (amount < 0 || flown === 1) continue;
        const { x, y } = METER.emblem;
        const flying = { x: lerp(from.x, left + x, flown), y: lerp(from.y, y, flown ** 2), scale: 2 - flown };
        pen.at(flying, () => paintEmblem(pen, bar));
      }
    },
  };
}
