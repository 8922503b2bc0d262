// What the owner's pictures and words are held in. The sprites are in the figures' inks.
import {
  BLUE,
  FIGURE,
  GOLD,
  GREEN,
  INK,
  RED,
  WOOD,
  layered,
  remembered,
  shaded,
} from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';

/** A board stands outdoors, a gilt frame hangs indoors, and a rug lies where there is nothing to hang from. */
export type Mount = 'board' | 'gilt' | 'rug';

/** How far a frame reaches beyond its picture. */
export const RIM_DOTS = 3;

/** For a picture of this size. */
export const frame: (mount: Mount, width: number, height: number) => Sprite = remembered(
  (mount, width, height) => {
    const [right, bottom] = [width + 3, height + 3];
    const { dark, mid, light } = mount === 'gilt' ? GOLD : WOOD;
    return outlined(
      shaded(right + 1, bottom + 1, (x, y) => {
        const [across, down] = [Math.min(x, right - x), Math.min(y, bottom - y)];
        if (mount === 'rug') return ((x >> 1) + (y >> 1)) % 2 ? RED.mid : INK.white;
        if (across < 2 && down < 2) return mount === 'gilt' ? RED.mid : GOLD.mid;
        if (Math.min(across, down) > 0) return x === 1 || y === 1 ? dark : mid;
        return x === 0 || y === 0 ? light : dark;
      }),
    );
  },
);

/** Red tiles, like the cottage's. */
export const roof: (width: number) => Sprite = remembered((width) =>
  outlined(
    shaded(width, 4, (x, y) => {
      if (Math.min(x, width - 1 - x) < 3 - y) return false;
      return y === 0 ? RED.light : y === 3 || (x + 2 * y) % 5 === 0 ? RED.dark : RED.mid;
    }),
  ),
);

export const post: (height: number) => Sprite = remembered((height) =>
  outlined(shaded(2, height, (x) => (x === 0 ? WOOD.light : WOOD.mid))),
);

/** How far a ribbon reaches to each side of its words. It reaches one dot above them, and two below. */
export const TAIL_DOTS = 5;

/** For words of this size. */
export const ribbon: (width: number, height: number) => Sprite = remembered((width, height) => {
  const whole = width + 2 * TAIL_DOTS - 2;
  return outlined(
    shaded(whole, height + 1, (x, y) => {
      const fromEnd = Math.min(x, whole - 1 - x);
      if (fromEnd > 2) return y < height ? INK.white : FIGURE.offWhite;
      return y > 1 && fromEnd + Math.abs(y - 1 - height / 2) > 1.5 && (fromEnd === 2 ? RED.dark : RED.mid);
    }),
  );
});

const PENNANTS = [RED.mid, GOLD.mid, BLUE.mid, INK.white, GREEN.light];

export const bunting: (width: number) => Sprite = remembered((width) => {
  const sagAt = (x: number): number => Math.round(3 * Math.sin((Math.PI * x) / width));
  const flags = shaded(width, 10, (x, y) => {
    const down = y - sagAt(x - (x % 7) + 3);
    return (
      down > 0 && Math.abs((x % 7) - 3) < 3.2 - down / 2 && PENNANTS[Math.floor(x / 7) % PENNANTS.length]
    );
  });
  const line = shaded(width, 4, (x, y) => y === sagAt(x) && WOOD.light);
  return outlined(layered(width, 10, [flags, 0, 0], [line, 0, 0]));
});
