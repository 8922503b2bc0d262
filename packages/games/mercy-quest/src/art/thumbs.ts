// The stick and the shields that the thumbs rest on.
import {
  BLUE,
  GOLD,
  GREEN,
  INK,
  RED,
  STEEL,
  VIOLET,
  WOOD,
  inked,
  layered,
  outIn,
  remembered,
  shaded,
  type Ink,
} from '@pocket-arcade/adventure';
import { outlined, type Sprite } from '@pocket-arcade/stage';

type Tones = Record<'dark' | 'mid' | 'light', string>;

/** A round boss with a rim, lit from the top left. */
function roundel(size: number, rim: Tones, face: (x: number, y: number) => Ink): Sprite {
  return outlined(
    shaded(size, size, (x, y) => {
      const inside = ((1 - outIn(x, y, size, size)) * size) / 2;
      const slope = (x + y + 1) / size - 1;
      if (inside > 3) return face(x, y);
      if (inside > 2) return INK.outline;
      return inside > 0 && (slope < -0.3 ? rim.light : slope > 0.3 ? rim.dark : rim.mid);
    }),
  );
}

function painted(size: number, { dark, mid }: Tones): (x: number, y: number) => Ink {
  return (x, y) => (outIn(x + 2, y + 3, size, size) > 0.8 && x + y > size - 6 ? dark : mid);
}

const SWORD = `
  .........www
  ........wwwu
  .......wwwuu
  ......wwwuu.
  .yy..wwwuu..
  ..yywwwuu...
  ...yywuu....
  ...nyyu.....
  ..nonyy.....
  .non..yy....
  yyn.........
  yy..........`;
/** A winged boot. */
const BOOT = `
  w....yyyyy..
  www..YYYYY..
  .wwwwooooo..
  uuwwwooooo..
  ..uwwooooo..
  ...uuooooo..
  ....nooooool
  ....noooooool
  ....nnooooooo
  ....mmm.mmmmm`;

const BUBBLE = `
  ..wwwwwwww..
  .wwwwwwwwww.
  wwwwwwwwwwww
  wwsswsswssww
  wwsswsswssww
  wwwwwwwwwwww
  .wwwwwwwwwW.
  ..WWwwWWWW..
  ....wW......
  ...wW.......`;

const SHIELDS = {
  sword: { emblem: SWORD, rim: STEEL, field: RED, x: 7, y: 7 },
  dash: { emblem: BOOT, rim: GOLD, field: BLUE, x: 6, y: 8 },
  talk: { emblem: BUBBLE, rim: GOLD, field: GREEN, x: 7, y: 8 },
};

export type Emblem = 'sword' | 'dash' | 'talk';

export const shield: (name: Emblem) => Sprite = remembered((name) => {
  const { emblem, rim, field, x, y } = SHIELDS[name];
  return layered(28, 28, [roundel(26, rim, painted(26, field)), 0, 0], [inked(emblem), x, y]);
});

/** A knob in a well, with an arrow to each side. */
export const stick: () => Sprite = remembered(() => {
  const well = roundel(44, WOOD, (x, y) => {
    const [across, down] = [Math.abs(x - 21.5), Math.abs(y - 21.5)];
    if (Math.max(across, down) > 13 && across + down < 17.5) return GOLD.mid;
    return outIn(x - 1, y - 2, 44, 44) > 0.8 ? INK.outline : VIOLET.deep;
  });
  const knob = outlined(
    shaded(18, 18, (x, y) => {
      if (outIn(x, y, 18, 18) > 1) return false;
      if (outIn(x - 4, y - 3, 5, 4) < 1) return INK.white;
      return outIn(x + 1, y + 2, 18, 18) < 0.95 ? GOLD.mid : GOLD.dark;
    }),
  );
  return layered(46, 46, [well, 0, 0], [knob, 13, 13]);
});
