export const CELL_PIXELS = 16;

/** In pixels a tick. The Bear is the quicker, so that running in circles cannot last. */
export const SPEED = { kitty: 1.125, bear: 1.25 } as const;
/** The Bear sets off this much faster and then tires. Without it a small maze is over before he arrives. */
export const GALLOP = { extraSpeed: 0.75, ticks: 150 } as const;
/** How long a tapped turn waits for its opening: about a cell and a half. */
export const TURN_BUFFER_TICKS = 20;
export const STICK_RADIUS_PIXELS = 16;
/** Two figures nearer than this have met. */
export const MEETING_PIXELS = 10;

export const LIGHT_CELLS = { kitty: 4.5, bear: 4.5, granny: 3 } as const;

export const MATCH = { roundsToWin: 2, openingTicks: 100, closingTicks: 170 } as const;
/** Against the computer the opening lasts until the person moves, or at most this long. */
export const PATIENCE_TICKS = 900;

/** In a fresh maze the Bear's way to Granny is at most this share of Kitty's, and these steps more. */
export const HANDICAP = { share: 1.12, steps: 5 } as const;

/** This often Kitty's crown catches the moon, and shows above the hedges. */
export const GLINT_TICKS = 150;

/** A Bear who lingers in Granny's light is hummed to sleep, so he gains nothing by waiting there. */
export const LULLABY = { drowsyTicks: 130, sleepTicks: 300 } as const;

export const MIND = {
  /** It thinks at each new cell, and this often besides. */
  rethinkTicks: 30,
  /** The most cells that one plan looks at, whatever the size of the maze. */
  mostCells: 4000,
  /** How long Kitty keeps away from where he saw the Bear. */
  fearTicks: 150,
  /** How far the Bear aims ahead of Kitty, towards Granny, as a share of his own distance from him. */
  lead: 1,
} as const;
