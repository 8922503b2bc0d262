// Turns a frame of a drawing into a sprite and a palette, when it is first drawn.
import { LARGEST_DRAWING, clamp, wrap, type Drawing, type Frame } from '@pocket-arcade/core';
import { CLEAR, makeInSlice, once, type Palette, type Sprite } from '@pocket-arcade/stage';
import { FIRST_OWN_INK } from '../art/mosaic.ts';
import { shaded } from '../art/sprites.ts';
import { FIGURES, GROUND, INK, landOf } from '../palette.ts';

export interface Picture {
  sprite: Sprite;
  palette: Palette;
}

/** The land and the figures lose their colour in different ways. */
export type Plane = 'land' | 'figures';

interface Inkwell {
  /** The game's ink for each of its colours. */
  gameInks: Map<string, string>;
  /** What every palette of the plane has. */
  always: Palette;
}

function inkwellOf(palette: Palette, ink: string): Inkwell {
  return {
    gameInks: new Map(Object.entries(palette).map(([each, colour]) => [colour, each])),
    always: { [ink]: palette[ink] ?? '' },
  };
}

/** `drained` knows the land by its ground, and a figure is drawn over its shadow. */
const PLANES: Record<Plane, () => Inkwell> = {
  land: once(() => inkwellOf(landOf('meadow', null), GROUND.mid)),
  figures: once(() => inkwellOf(FIGURES, INK.shadow)),
};

const NOTHING: Frame = [];
const made: Record<Plane, WeakMap<Drawing, Map<Frame, Picture>>> = {
  land: new WeakMap(),
  figures: new WeakMap(),
};

function isTile({ kind }: Drawing): boolean {
  return kind === 'tile' || kind === 'joining';
}

/** They go round, and a list with none has a clear one. */
export function frameOf(frames: readonly Frame[], index: number): Frame {
  return frames[wrap(Math.floor(index), frames.length)] ?? NOTHING;
}

/** A tile is cut or padded to its size. Anything else is as large as its rows. */
function sizeOf(drawing: Drawing, frame: Frame): readonly [width: number, height: number] {
  if (isTile(drawing)) return LARGEST_DRAWING[drawing.kind];
  const [widest, tallest] = LARGEST_DRAWING.thing;
  return [clamp(Math.max(...frame.map((row) => row.length)), 1, widest), clamp(frame.length, 1, tallest)];
}

/**
 * An author's characters mean nothing to the game, so each becomes an ink that the game does not use. One of
 * the game's own colours keeps the game's ink, and so the red of a drawing is spared as the hero's is.
 */
function convert(drawing: Drawing, frame: Frame, plane: Plane): Picture {
  const { gameInks, always } = PLANES[plane]();
  const palette: Record<string, string> = { ...always };
  /** By the character code of each mark. */
  const inks: string[] = [];
  let nextCode = FIRST_OWN_INK;

  function inkFor(colour: string | undefined): string {
    if (!colour) return CLEAR;
    const ink = gameInks.get(colour) ?? String.fromCharCode(nextCode++);
    palette[ink] = colour;
    return ink;
  }

  const sprite = shaded(...sizeOf(drawing, frame), (x, y) => {
    const mark = frame[y]?.[x];
    return mark && (inks[mark.charCodeAt(0)] ??= inkFor(drawing.inks[mark]?.toLowerCase()));
  });
  return { sprite, palette };
}

export function pictureOfFrame(drawing: Drawing, frame: Frame, plane: Plane): Picture {
  const known = made[plane].get(drawing) ?? new Map<Frame, Picture>();
  const picture = known.get(frame) ?? makeInSlice(() => convert(drawing, frame, plane));
  made[plane].set(drawing, known.set(frame, picture));
  return picture;
}
