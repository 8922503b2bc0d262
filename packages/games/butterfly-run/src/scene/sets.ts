// The large pictures take a canvas for each of their lights, so those are kept only while a game needs them.
import type { Runner, Scene } from '@pocket-arcade/core/butterfly-run';
import { drawSprite, imageOf, type Palette, type Surface } from '@pocket-arcade/stage';

export type SetName = Scene | 'cover';

interface StageSet {
  /** The set's own copy of each palette. Coloured pictures are cached by palette, and so are forgotten with it. */
  lights: Map<Palette, Palette>;
  canvases: Set<HTMLCanvasElement>;
}

/** The landscape that shows behind a story's own set. */
const BEHIND: Partial<Record<SetName, SetName>> = { bedroom: 'city', dawn: 'forest', reunion: 'forest' };

const sets = new Map<SetName, StageSet>();
const needs = new Map<Surface<Runner>, readonly SetName[]>();

/** Like `drawSprite`, for a picture that belongs to a set. */
export function drawIn(name: SetName): typeof drawSprite {
  return (context, sprite, palette, x, y, mirrored) => {
    const set: StageSet = sets.get(name) ?? { lights: new Map(), canvases: new Set() };
    const light = set.lights.get(palette) ?? { ...palette };
    sets.set(name, set);
    set.lights.set(palette, light);
    set.canvases.add(imageOf(sprite, light));
    drawSprite(context, sprite, light, x, y, mirrored);
  };
}

function strikeUnneeded(): void {
  const needed = [...needs.values()].flat();
  for (const [name, { canvases }] of sets) {
    if (needed.some((each) => each === name || BEHIND[each] === name)) continue;
    for (const canvas of canvases) canvas.width = canvas.height = 0;
    sets.delete(name);
  }
}

/** Says which sets a game needs, and gives back the memory of those that no game on the page does. */
export function keepSets(game: Surface<Runner>, names: readonly SetName[]): void {
  if (!needs.has(game))
    game.signal.addEventListener('abort', () => {
      needs.delete(game);
      strikeUnneeded();
    });
  needs.set(game, names);
  strikeUnneeded();
}
