import type { Rectangle, Work } from '@pocket-arcade/core';
import { PAGE, type Pigs, type State } from '@pocket-arcade/core/three-pigs';
import type { Layout, Pen, Setting, Surface } from '@pocket-arcade/stage';
import { FLOOR_Y } from '../art/house.ts';
import { limb } from '../art/ink.ts';
import { COLOUR, PAINT } from '../palette.ts';
import { CAMERAS } from '../scene/camera.ts';
import type { Perch } from '../scene/cast.ts';
import { picturesOf } from '../scene/picture.ts';
import { BUNTING_AREA, paintBunting, paintLine, sagAt } from './bunting.ts';
import { grown, paintBoard, paintFramed, paintPeg, paintPorthole } from './joinery.ts';
import { createKeptPieces } from './kept.ts';

const LEAST_PIXELS = 12;
const DENSEST = 2;
const EASEL: Rectangle = { x: 244, y: 136, width: 232, height: 148 };
const LABEL: Rectangle = { x: 200, y: 309, width: 320, height: 33 };
const NAME_BOARD: Rectangle = { x: 246, y: 78, width: 296, height: 38 };
const WINDOW = { x: 220, y: 89, radius: 30 } as const;
/** Two pigs stand by the easel, and the third keeps watch from the roof. */
const BESIDE_A_WORK: Record<'room' | 'roof', Perch> = {
  room: [{ x: 197, y: FLOOR_Y, scale: 0.95 }, null, { x: 523, y: FLOOR_Y, scale: 0.95 }],
  roof: [null, { x: 394, y: 98, scale: 0.6 }, null],
};
/** The heights of the last page's two lines, and the size of what is pegged out. */
const WASHING = {
  wide: { bunting: 8, line: 48, width: 108, height: 68, radius: 32 },
  tall: { bunting: -100, line: -6, width: 154, height: 110, radius: 40 },
} as const;
const MOST_PEGGED = 3;
const PEGGED_GAP = 26;

/** The owner's part of the picture. */
export interface Gallery {
  /** The name and the portrait, on the roof. */
  paintNameBoard(pen: Pen): void;
  /** The work that this wall hides. If there is one, it says where that leaves the pigs. */
  paintRoom(pen: Pen, state: State): typeof BESIDE_A_WORK | undefined;
  /** The last page's skills, works and portrait. */
  paintWashing(pen: Pen, state: State, time: number): void;
  release(): void;
}

/** There is none without a profile. The first wall hides the work at `firstWork`. */
export function createGallery(
  surface: Surface<Pigs>,
  layout: Layout,
  firstWork: number,
): Gallery | undefined {
  const owner = surface.owner();
  if (!owner || surface.isBackdrop()) return undefined;
  const { name, portrait, works, skills } = owner;
  const { theme } = surface;
  const exhibits = picturesOf(surface);
  const pieces = createKeptPieces(layout.scale * Math.min(1, DENSEST / layout.density));
  const smallestZoom = layout.tall ? 1 : CAMERAS.touch.zoom.scale;
  const least = Math.min(28, (LEAST_PIXELS * layout.density) / layout.scale / smallestZoom);
  const type = (size: number): Setting => ({ font: theme.font, size: Math.max(size, least), least });
  const workAt = (house: number): Work | undefined => works[(firstWork + house) % works.length];

  function showWork(pen: Pen, slot: string, work: Work, box: Rectangle): void {
    const print = exhibits.print(work.picture);
    pieces.show(pen, slot, print ?? work, grown(box, 14), (own) =>
      paintFramed(own, work, print, box, theme, least),
    );
  }

  function showPortrait(pen: Pen, radius: number): void {
    const print = exhibits.print(portrait);
    const area = grown({ x: 0, y: 0, width: 0, height: 0 }, radius + 6);
    pieces.show(pen, `portrait ${radius}`, print, area, (own) =>
      paintPorthole(own, name, print, radius, theme.font),
    );
  }

  function showSkills(pen: Pen, y: number): void {
    if (skills.length === 0) return;
    paintLine(pen, layout.visible, y);
    pen.at({ x: 0, y }, () =>
      pieces.show(pen, 'skills', skills, BUNTING_AREA, (own) => paintBunting(own, skills, type(15))),
    );
  }

  return {
    paintNameBoard(pen) {
      pieces.show(pen, 'name', name, grown(NAME_BOARD, 6), (own) =>
        paintBoard(own, name, NAME_BOARD, type(28)),
      );
      pen.at(WINDOW, () => showPortrait(pen, WINDOW.radius));
      if (surface.showsCover()) exhibits.spot(undefined, grown(NAME_BOARD, 50, 10));
    },

    paintRoom(pen, { house, bricks, laid }) {
      const work = workAt(house);
      if (!work) return undefined;
      limb(pen, PAINT.wood[0], 6, `M284 280l-7 ${FLOOR_Y - 278}M436 280l7 ${FLOOR_Y - 278}`);
      showWork(pen, 'easel', work, EASEL);
      // It is in the wall's shadow until the wall is gone.
      const { x, y, width, height } = EASEL;
      pen.faint((0.7 * bricks.length) / laid, () => pen.box(COLOUR.wallpaper, x, y, width, height));
      pieces.show(pen, 'label', work, grown(LABEL, 6), (own) => paintBoard(own, work.title, LABEL, type(21)));
      return BESIDE_A_WORK;
    },

    paintWashing(pen, { house }, time) {
      const { bunting, line, width, height, radius } = WASHING[layout.tall ? 'tall' : 'wide'];
      const count = Math.min(MOST_PEGGED, works.length);
      const length = count * (width + PEGGED_GAP) + 2 * radius;
      // The portrait hangs last, since the wolf's ears reach up on the left.
      const left = (PAGE.width - length) / 2 + (layout.tall ? 0 : 70);
      const hang = (x: number, paint: () => void): void =>
        pen.at({ x, y: line + sagAt(x), angle: 0.04 * Math.sin(time / 50 + x) }, () => {
          paint();
          paintPeg(pen, 0, 0);
        });
      paintLine(pen, layout.visible, line);
      for (let place = 0; place < count; place++) {
        const work = workAt(Math.max(0, house + 1 - count) + place);
        const x = left + place * (width + PEGGED_GAP);
        if (!work) continue;
        hang(x + width / 2, () =>
          showWork(pen, `pegged ${place}`, work, { x: -width / 2, y: 10, width, height }),
        );
        exhibits.spot(work, { x, y: line + 16, width, height });
      }
      const middle = left + length - radius;
      hang(middle, () => pen.at({ x: 0, y: radius + 8 }, () => showPortrait(pen, radius)));
      exhibits.spot(undefined, grown({ x: middle, y: line + radius + 14, width: 0, height: 0 }, radius));
      showSkills(pen, bunting);
    },

    release: () => pieces.release(),
  };
}
