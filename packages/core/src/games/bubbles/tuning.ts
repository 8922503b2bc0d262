export const FIELD = { width: 480, height: 320 } as const;
export const COUNTS = [3, 10, 100] as const;
export const MODES = ['touch', 'steer'] as const;
export const RADIUS = 10;

export const DRIFT: Record<'offsetATick' | 'quickening' | 'range', number> = {
  /** 0.01 a frame at 10 frames a second. */
  offsetATick: 0.01 / 6,
  /** The share of that pace that each later round adds. */
  quickening: 0.75,
  /** How far a bubble may stray from its home. */
  range: 150,
};

export const HAND = { speed: 3, fingertipRadius: 6, squareSide: 24 } as const;

/** The least time between two notes, so that a swipe plays a run and not one chord. */
export const NOTE_TICKS = 5;
export const REST_TICKS = 90;
