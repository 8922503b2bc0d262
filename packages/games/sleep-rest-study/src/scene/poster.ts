import type { Thing } from '@pocket-arcade/core/sleep-rest-study';
import type { Pen, Pose } from '@pocket-arcade/stage';
import { paintArti, type Posture } from '../art/arti.ts';
import type { Scenery } from './scenery.ts';

const AUTUMN_WEEKS = 3.5;
const ARTI: Pose = { x: 330, y: 612, scale: 1.12 };
/** The first rows of the table hang beside their words in the title. */
const THINGS: readonly Pose[] = [
  { x: 420, y: 92, angle: -0.2, scale: 1.1 },
  { x: 462, y: 194, angle: -0.25, scale: 1.1 },
  { x: 490, y: 298, angle: 0.2, scale: 1.05 },
];

export function paintPoster(pen: Pen, scenery: Scenery, table: readonly Thing[], posture: Posture): void {
  const { time } = posture;
  scenery.room(pen, AUTUMN_WEEKS, time);
  pen.at(ARTI, () => paintArti(pen, { ...posture, gaze: Math.cos(time / 90) }));
  for (const [row, pose] of THINGS.entries()) {
    const thing = table[row];
    if (thing) scenery.thing(pen, thing, row, { ...pose, y: pose.y + 4 * Math.sin(time / 34 + row) });
  }
}
