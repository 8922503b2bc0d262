import { CLEAR, blankSprite, fillSprite, inkAt, stampSprite, type Sprite } from './sprite.ts';

/** Edges a shape, so that it stands out on any ground. `edgeOf` gives the ink beside each ink. */
export function outline(sprite: Sprite, edgeOf: (ink: string) => string): Sprite {
  const edged = { ...sprite, inks: [...sprite.inks] };
  fillSprite(edged, [0, 0, sprite.width, sprite.height], (x, y) => {
    if (inkAt(sprite, x, y) !== CLEAR) return false;
    const beside = [
      inkAt(sprite, x, y - 1),
      inkAt(sprite, x - 1, y),
      inkAt(sprite, x + 1, y),
      inkAt(sprite, x, y + 1),
    ];
    const ink = beside.find((each) => each !== CLEAR);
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
