// The picture side of the ending's postcard: a stack of the owner's works, which deals itself.
import type { Rectangle } from '@pocket-arcade/core';
import { easeOut, type Pen } from '@pocket-arcade/stage';
import { raised } from '../art/paper.ts';
import { CREAM, MUSTARD, NAVY, THEME } from '../palette.ts';
import { ribbonPath } from './art.ts';
import type { Studio } from './studio.ts';

const PHOTO: Rectangle = { x: -162, y: -108, width: 324, height: 216 };
const TITLE: Rectangle = { x: 18, y: 44, width: 428, height: 66 };
const MIDDLE = { x: 212, y: 244 };
const TILTS = [-0.04, 0.08, -0.13];
const TICKS = { shown: 260, dealing: 26 } as const;

/** `first` is the place of the work on top at first, and `ticks` is how long the ending has been up. */
export function paintSnapshots(pen: Pen, studio: Studio, first: number, ticks: number): void {
  const { owner, surface } = studio;
  const { works } = owner;
  const dealt = works.length > 1 ? ticks / TICKS.shown : 0;
  const leaving = Math.max(0, 1 - ((1 - (dealt % 1)) * TICKS.shown) / TICKS.dealing);
  pen.faint(0.45, () => pen.box(NAVY, 0, 0, 464, 430));
  for (let depth = Math.min(works.length, TILTS.length) - 1; depth >= 0; depth--) {
    const work = works[(first + Math.floor(dealt) + depth) % works.length];
    if (!work) continue;
    const [tilt = 0, next = -0.5] = [TILTS[depth], TILTS[depth - 1]];
    const x = MIDDLE.x + (depth > 0 ? 18 * (depth - leaving) : -440 * leaving ** 2);
    pen.at({ x, y: MIDDLE.y, angle: tilt + (next - tilt) * easeOut(leaving) }, () => {
      raised(pen, 3, () => pen.box(CREAM, PHOTO.x - 8, PHOTO.y - 8, PHOTO.width + 16, PHOTO.height + 16));
      studio.picture(pen, work, PHOTO);
      if (depth > 0) return;
      pen.at({ x: -92, y: 114, angle: 0.03 }, () => {
        pen.fill(THEME.accent, ribbonPath(176, 32, true));
        studio.words(pen, CREAM, surface.t('look'), { x: -74, y: -15, width: 148, height: 30 }, 17);
      });
      studio.spot(pen, work, { ...PHOTO, height: PHOTO.height + 24 });
    });
    if (depth > 0) continue;
    pen.at({ x: 0, y: 8, angle: -0.035 }, () =>
      raised(pen, 3, () => {
        studio.words(pen, MUSTARD, surface.t('greetings'), { ...TITLE, y: 16, height: 30 }, 22);
        pen.faint(1 - leaving, () => studio.words(pen, CREAM, work.title, TITLE, 50));
      }),
    );
  }
}
