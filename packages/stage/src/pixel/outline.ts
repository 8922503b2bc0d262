import { CLEAR, blankSprite, fillSprite, inkAt, stampSprite, type Sprite } from './sprite.ts';

/** Edges a shape, so that it stands out on any ground. `edgeOf` gives the ink beside each ink. */
export function outline(sprite: Sprite, edgeOf: (ink: string) => string): Sprite {
  const shape = { ...sprite };
  const edged = { ...shape, inks: [...shape.inks] };
  const inked = (x: number, y: number): string | false => {
    const ink = inkAt(shape, x, y);
    return ink !== CLEAR && ink;
  };
  fillSprite(edged, [0, 0, sprite.width, sprite.height], (x, y) => {
    if (inked(x, y)) return false;
    const ink = inked(x, y - 1) || inked(x - 1, y) || inked(x + 1, y) || inked(x, y + 1);
    return ink && edgeOf(ink);
  });
  return edged;
}

/** A copy that is a pixel larger all round, with an outline in one ink. */
export function outlined(sprite: Sprite, ink: string = 'k'): Sprite {
  const padded = blankSprite(sprite.width + 2, sprite.height + 2);
  stampSprite(padded, sprite, 1, 1);
  return outline(padded, () => ink);
}
