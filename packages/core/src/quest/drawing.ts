// An author's own art, kept inside the world's file.

/**
 * A `tile` is one cell. A `joining` tile is two cells by three: at the top a lone tile and the four inner
 * corners, and below them a patch of two by two. A `figure` is a person or the hero. A `thing` is the rest,
 * and may be a tile's look too.
 */
export const DRAWING_KINDS = ['tile', 'joining', 'figure', 'thing'] as const;
export type DrawingKind = (typeof DRAWING_KINDS)[number];

/** In pixels, 16 to a cell. A tile of either kind is exactly this size. */
export const LARGEST_DRAWING: Record<DrawingKind, readonly [width: number, height: number]> = {
  tile: [16, 16],
  joining: [32, 48],
  figure: [32, 32],
  thing: [128, 128],
};

/** A row of pixels a string, and an ink a character. Any other character, such as `.`, is clear. */
export type Frame = readonly string[];

/** A figure or a thing stands with the middle of its lower edge on that of its cell. */
export interface Drawing {
  /** What a `look` calls it. It takes the place of a built-in look of the same name. */
  name: string;
  kind: DrawingKind;
  /** `#rrggbb` or `#rrggbbaa`, by character. */
  inks: Readonly<Record<string, string>>;
  /** Shown in turn. A figure faces down in them, stands in the first and walks through them all. */
  frames: readonly Frame[];
  /** A figure facing up, where it is drawn so. */
  up?: readonly Frame[];
  /** A figure facing right, where it is drawn so. It is mirrored to face left. */
  side?: readonly Frame[];
}

/** The looks that the game draws for people, and for the hero in place of the red hood. */
export const FIGURE_LOOKS = ['villager', 'baker', 'elder', 'child', 'guard', 'cat'] as const;

/** The looks that the game draws for things, tokens, signs, triggers, warps and goals. */
export const THING_LOOKS = [
  'chest',
  'gate',
  'planks',
  'lever',
  'plate',
  'doorway',
  'stairs',
  'easel',
  'parcel',
  'letter',
  'coin',
  'loaf',
  'gem',
  'flower',
] as const;
