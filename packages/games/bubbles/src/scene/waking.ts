import { approach, distance, lerp, type Point } from '@pocket-arcade/core';

const FLIGHT_TICKS = 36;
const WAKING_TICKS = 12;
/** Shares of light are fractions, whose sum may miss a whole number by this much. */
const CRUMB = 1e-6;

export interface Sleeper extends Point {
  /** From 0, asleep, to 1, awake. */
  light: number;
  /** The light that has reached it, and that which is still to be sent. */
  given: number;
  wanted: number;
  /** Swings about 0 for a moment after light has reached it. */
  bounce: number;
  ticksSinceGift: number;
}

interface Gift {
  from: Point;
  to: Sleeper;
  light: number;
  ticks: number;
}

export interface Waking {
  sleepers: readonly Sleeper[];
  /** Sends one touch's share of light to the nearest sleepers. */
  send(from: Point): void;
  tick(): void;
  /** For each light on its way, where it was some ticks ago. */
  flying(onReef: (place: Point) => Point): ((ticksAgo: number) => Point)[];
}

/** Shares the reef out among a game's `touches`, so that the last of them wakes the last of it. */
export function createWaking(
  places: readonly Point[],
  touches: number,
  onArrive: (place: Point) => void,
): Waking {
  const sleepers = places.map(({ x, y }) => ({
    x,
    y,
    light: 0,
    given: 0,
    wanted: 1,
    bounce: 0,
    ticksSinceGift: 0,
  }));
  let gifts: Gift[] = [];
  return {
    sleepers,

    send(from) {
      let left = sleepers.length / touches;
      // One that is half awake is finished first, so that the reef wakes in patches and not as one haze.
      for (const to of sleepers.toSorted(
        (a, b) => a.wanted - b.wanted || distance(from, a) - distance(from, b),
      )) {
        const light = Math.min(left, to.wanted);
        if (light < CRUMB) continue;
        to.wanted -= light;
        left -= light;
        gifts.push({ from, to, light, ticks: 0 });
      }
    },

    tick() {
      for (const gift of gifts) {
        gift.ticks += 1;
        if (gift.ticks < FLIGHT_TICKS) continue;
        gift.to.given += gift.light;
        gift.to.ticksSinceGift = 0;
        onArrive(gift.to);
      }
      gifts = gifts.filter(({ ticks }) => ticks < FLIGHT_TICKS);
      for (const sleeper of sleepers) {
        if (sleeper.given === 0) continue;
        const ticks = sleeper.ticksSinceGift++;
        sleeper.light = approach(sleeper.light, sleeper.given, 1 / WAKING_TICKS);
        sleeper.bounce = Math.sin(ticks / 4) * Math.exp(-ticks / 12);
      }
    },

    flying: (onReef) =>
      gifts.map(({ from, to, ticks }) => (ticksAgo) => {
        const share = Math.max(0, ticks - ticksAgo) / FLIGHT_TICKS;
        const { x, y } = onReef(to);
        return { x: lerp(from.x, x, share), y: lerp(from.y, y - 14, share * share) };
      }),
  };
}
