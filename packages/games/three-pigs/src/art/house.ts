import { createRandom, type Rectangle } from '@pocket-arcade/core';
import { WALL, type Material } from '@pocket-arcade/core/three-pigs';
import type { Pen } from '@pocket-arcade/stage';
import { COLOUR, INK, PAINT, type Paint } from '../palette.ts';
import { flat, limb, ovalPath, shaded } from './ink.ts';
import { billow } from './meadow.ts';

export const ROOF_AREA: Rectangle = { x: 104, y: 0, width: 512, height: 134 };
export const ROOM_AREA: Rectangle = { x: 128, y: 108, width: 556, height: 214 };
const CHIMNEY = { x: 484, y: 18 } as const;
export const FLOOR_Y = 298;

const ROOM = `M${WALL.x} ${WALL.y}h${WALL.width}v${WALL.height}H${WALL.x}Z`;
const SLOPES = 'M116 116Q160 92 188 46Q360 34 532 46Q560 92 604 116';
export const BUNTING: readonly Paint[] = [PAINT.straw, PAINT.green, PAINT.cream, PAINT.denim];

function paintFurnishings(pen: Pen): void {
  pen.line(INK, 1.5, 'M144 124Q252 146 360 124Q468 146 576 124');
  for (let flag = 0; flag < 16; flag++) {
    const along = ((flag % 8) + 0.5) / 8;
    const place = { x: 157 + flag * 27, y: 124 + 44 * along * (1 - along), angle: 0.2 - 0.4 * along };
    pen.at(place, () => flat(pen, (BUNTING[flag % 4] ?? PAINT.cream)[0], 'M-7 0H7L0 14Z', 1.4));
  }
  pen.glow(COLOUR.lamplight, 293, 172, 60, 0.8);
  flat(pen, PAINT.cream[0], 'M289 178h8v18h-8Z', 1.6);
  flat(pen, COLOUR.butter, 'M293 163q8 11 0 13q-8-2 0-13Z', 1.2);
  flat(pen, PAINT.straw[1], 'M281 196h24q-3 8-12 8t-12-8Z', 1.6);
}

/** The lean-to with the front door, which stands back from the apple's way. */
function paintPorch(pen: Pen): void {
  shaded(pen, PAINT.cream, 'M576 176L664 208V308H576Z');
  shaded(pen, PAINT.green, 'M597 308V250a25 25 0 0 1 50 0V308Z', 4);
  pen.line(INK, 1.2, 'M613 262V306M631 262V306');
  flat(pen, COLOUR.lamplight, 'M622 256q-15-9-9-16q5-4 9 2q4-6 9-2q6 7-9 16Z', 1.8);
  flat(pen, PAINT.straw[0], ovalPath(639, 276, 3.4), 1.6);
  shaded(pen, PAINT.red, 'M576 160L676 200q3 8-4 13L576 180Z', 4);
  shaded(pen, PAINT.stone, 'M596 308h52l4 10h-60Z', 3);
}

/** The warm room behind the wall, the timbers round it, and the porch. */
export function paintRoom(pen: Pen): void {
  paintPorch(pen);
  pen.within(ROOM, () => {
    pen.fill(COLOUR.wallpaper, ROOM);
    for (let x = WALL.x + 6; x < WALL.x + WALL.width; x += 27)
      pen.box(COLOUR.wallpaperStripe, x, WALL.y, 13, 160);
    pen.glow(COLOUR.wind, 360, 216, 300, 0.35);
    flat(pen, COLOUR.floor, 'M140 274H580V310H140Z', 2);
    flat(pen, PAINT.green[1], ovalPath(360, 294, 196, 14), 1.6);
    pen.ring(PAINT.straw[1], 2, 360, 294, 180, 9);
    paintFurnishings(pen);
  });
  for (const x of [WALL.x - 11, WALL.x + WALL.width]) shaded(pen, PAINT.bark, `M${x} 112h11V308h-11Z`, 4);
}

const ROOFS: Record<Material, (pen: Pen) => void> = {
  straw(pen) {
    const random = createRandom(2);
    shaded(pen, PAINT.straw, `${SLOPES}l-4 7${'l-9-4-3 5-8-5-10 4'.repeat(16)}Z`, 7, () => {
      for (const y of [68, 94]) pen.line(PAINT.straw[1], 4, `M120 ${y}${'q20 12 40 0'.repeat(12)}`);
      for (let stalk = 0; stalk < 150; stalk++) {
        const x = random.between(140, 580);
        const colour = stalk % 3 ? PAINT.wood[0] : PAINT.cream[0];
        pen.line(colour, 1.2, `M${x} ${random.between(48, 106)}l${(x - 360) / 34} ${random.between(7, 13)}`);
      }
    });
    limb(pen, PAINT.straw[1], 8, 'M188 45Q360 33 532 45');
  },
  sticks(pen) {
    for (let pole = 0; pole <= 34; pole++) {
      const out = (pole % 2 ? 1 : -1) * (1 - Math.ceil(pole / 2) / 17.5);
      const colour = pole % 3 ? PAINT.wood[pole % 3 === 1 ? 0 : 1] : PAINT.bark[0];
      limb(
        pen,
        colour,
        9,
        `M${360 + out * 170} ${41 + 5 * Math.sin(pole * 2)}Q${360 + out * 192} 84 ${360 + out * 238} 116`,
      );
    }
    limb(pen, PAINT.bark[0], 7, 'M172 58Q360 48 548 58M140 100Q360 95 580 100');
    for (const x of [210, 360, 510]) pen.line(PAINT.cream[0], 2.5, `M${x - 5} 92l10 12m0-12-10 12`);
  },
  brick(pen) {
    shaded(pen, PAINT.slate, `${SLOPES}v6H116Z`, 6, () => {
      for (let row = 0; row < 4; row++)
        pen.line(
          PAINT.darkFur[1],
          1.5,
          `M${106 + (row % 2) * 14} ${54 + row * 16}${'q2 12 14 12t14-12'.repeat(18)}`,
        );
    });
    limb(pen, PAINT.red[0], 7, 'M188 45Q360 33 532 45');
    limb(pen, PAINT.cream[0], 5, 'M116 118H604');
  },
};

export function paintSmoke(pen: Pen, time: number): void {
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 200 + puff / 3) % 1;
    const place = { x: CHIMNEY.x + 70 * age * age, y: CHIMNEY.y - 4 - 14 * age, scale: 0.5 + age };
    pen.faint(2 * (1 - age), () => pen.at(place, () => pen.fill(COLOUR.white, billow(0, 0, 8, 5, 6))));
  }
}

export function paintRoof(pen: Pen, material: Material): void {
  shaded(pen, PAINT.brick, 'M467 60L469 22H499L501 60Z', 5, () =>
    pen.line(INK, 1.2, 'M467 35h34M480 25v10M490 35v10'),
  );
  shaded(pen, PAINT.stone, 'M464 15h40v10h-40Z', 3);
  ROOFS[material](pen);
}
