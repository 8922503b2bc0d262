// The owner on the cover: it is them and their works that the rustler is making off with.
import type { Rectangle } from '@pocket-arcade/core';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { raised } from '../art/paper.ts';
import { CREAM, MUSTARD, NAVY, ORANGE, THEME } from '../palette.ts';
import type { Frame } from '../scene/frame.ts';
import { paintAstronaut, ribbonPath } from './art.ts';
import { FACE } from './parade.ts';
import type { Studio } from './studio.ts';

const SNAPSHOT: Rectangle = { x: -45, y: -30, width: 90, height: 60 };
const IN_THE_BEAM: readonly Pose[] = [
  { x: -52, y: 252, angle: -0.22, scale: 1.1 },
  { x: 62, y: 236, angle: 0.24 },
  { x: -84, y: 84, angle: -0.4, scale: 0.7 },
];

/** The origin is the rustler's ship. */
export function paintCaptive(pen: Pen, studio: Studio, time: number): void {
  for (const [place, pose] of IN_THE_BEAM.entries()) {
    const work = studio.owner.works[place];
    if (!work) continue;
    pen.at({ ...pose, y: pose.y + 5 * Math.sin(time / 34 + 2 * place) }, () => {
      pen.box(CREAM, SNAPSHOT.x - 4, SNAPSHOT.y - 4, SNAPSHOT.width + 8, SNAPSHOT.height + 8);
      raised(pen, 0, () => studio.picture(pen, work, SNAPSHOT));
      studio.spot(pen, work, SNAPSHOT);
    });
  }
  pen.at(
    { x: 6, y: 74 - 6 * Math.sin(time / 40), scale: 0.96, angle: 0.14 + 0.04 * Math.sin(time / 55) },
    () => {
      paintAstronaut(pen, time, () => raised(pen, 0, () => studio.likeness(pen, FACE)));
      studio.spot(pen, undefined, { x: -55, y: -50, width: 110, height: 170 });
    },
  );
}

/** A ribbon with the name and the headline. The origin is the left end of the horizon. */
export function paintBilling(pen: Pen, studio: Studio, { tall }: Frame): void {
  const { owner, surface } = studio;
  const [width, height] = [470, owner.headline ? 70 : 52];
  const pose = tall ? { x: 380, y: 4, scale: 1.42 } : { x: 268, y: -16 };
  const line = { x: 26 - width / 2, width: width - 52 };
  pen.at({ ...pose, angle: -0.035 }, () => {
    raised(pen, 3, () => {
      pen.at({ x: 0, y: 6 }, () => pen.fill(ORANGE, ribbonPath(width + 30, height - 4, true)));
      pen.box(CREAM, 12 - width / 2, -height / 2, width - 24, height);
    });
    pen.box(MUSTARD, 12 - width / 2, height / 2 - 3, width - 24, 3);
    const name = surface.t('starring', { name: owner.name });
    studio.words(pen, THEME.accent, name, { ...line, y: 3 - height / 2, height: 43 }, 30);
    if (owner.headline) studio.words(pen, NAVY, owner.headline, { ...line, y: 7, height: 25 }, 14);
    studio.spot(pen, undefined, { ...line, y: -height / 2, height });
  });
}
