export const FIELD = { width: 480, height: 320 } as const;
export const RADIUS = 10;

export const DRIFT: Record<'offsetATick' | 'quickening' | 'range', number> = {
  /** 0.01 a frame at 10 frames a second. */
  offsetATick: 0.01 / 6,
  /** The share of that pace that each later round adds. */
  quickening: 0.75,
  /** How far a bubble may stray from its home. */
  range: 150,
};

/** A tap cannot be corrected as a swipe can, so it reaches further: across 45 px on a phone. */
export const HAND = { speed: 3, fingertipRadius: 6, tapRadius: 20, squareSide: 24 } as const;

/** The least time between two notes, so that a swipe plays a run and not one chord. */
export const NOTE_TICKS = 5;
export const REST_TICKS = 90;
