import type { Rectangle } from '@pocket-arcade/core';
import { WEEKS, isTrap, type Thing } from '@pocket-arcade/core/sleep-rest-study';
import { createStills, type Layout, type Pen, type Pose } from '@pocket-arcade/stage';
import { paintCalendar } from '../art/calendar.ts';
import { SLANT, backing, cut, scrap } from '../art/paper.ts';
import { paintRoom } from '../art/room.ts';
import { paintThing } from '../art/things.ts';
import { GLASS, WINDOW_AREA, paintFrame, paintOutside, paintWeather } from '../art/window.ts';
import { PAPER, SEASONS, type Season } from '../palette.ts';

const THING_AREA: Rectangle = { x: -58, y: -58, width: 116, height: 116 };
const HEADER_HEIGHT = 80;
/** Things are baked larger than they fall, as the cover shows them so. */
const THING_DETAIL = 1.1;
const THING_DEPTH = 10;
const SEASON_WEEKS = 3;
const TURNING_WEEKS = 0.25;
const YEAR: readonly Season[] = [
  SEASONS.summer,
  SEASONS.autumn,
  SEASONS.rains,
  SEASONS.winter,
  SEASONS.spring,
];

/** Whatever keeps its shape, painted when it is first wanted and copied from then on. */
export interface Scenery {
  /** `weeks` is how many have gone by. Spring comes when all of them have. */
  room(pen: Pen, weeks: number, time: number, veil?: number): void;
  /** The strip along the top, with the calendar on it. */
  header(pen: Pen, weeks: number): void;
  thing(pen: Pen, thing: Thing, row: number, pose: Pose): void;
}

export function createScenery(
  { scale, visible }: Layout,
  font: string,
  t: (key: string, values?: { week: number }) => string,
): Scenery {
  const show = createStills(scale, font);
  const showThing = createStills(scale * THING_DETAIL, font);

  function showSeason(pen: Pen, index: number, time: number): void {
    const season = YEAR[index];
    if (!season) return;
    show(pen, `season ${index}`, GLASS, (own) => paintOutside(own, season));
    paintWeather(pen, season, time);
  }

  return {
    room(pen, weeks, time, veil = 0) {
      const season = Math.floor(weeks / SEASON_WEEKS);
      const turned = weeks < WEEKS.length ? (weeks % SEASON_WEEKS) / TURNING_WEEKS : 1;
      show(pen, 'room', visible, paintRoom);
      showSeason(pen, season, time);
      pen.faint(1 - turned, () => showSeason(pen, season - 1, time));
      show(pen, `frame ${veil}`, WINDOW_AREA, (own) => paintFrame(own, veil));
    },

    header(pen, weeks) {
      const week = Math.floor(weeks) + 1;
      const heading = week > WEEKS.length ? t('holidays') : t('week', { week });
      const words = { heading, midterms: t('midterms'), finals: t('finals') };
      const { x, y, width } = visible;
      function paintHeader(own: Pen): void {
        cut(own, PAPER.cream, scrap(x - 9, y - 9, width + 18, HEADER_HEIGHT + 9 - y), 5);
        paintCalendar(own, week, words);
      }
      const area = { ...visible, height: HEADER_HEIGHT + 8 - y };
      show(pen, 'header', area, paintHeader, JSON.stringify([week, words]));
    },

    thing(pen, thing, row, pose) {
      pen.faint(0.35, () =>
        pen.at({ ...pose, x: pose.x + SLANT * THING_DEPTH, y: pose.y + THING_DEPTH }, () =>
          showThing(pen, `shadow ${row}`, THING_AREA, (own) =>
            paintThing(backing(own, PAPER.ink, 5), thing, row),
          ),
        ),
      );
      pen.at(pose, () =>
        showThing(pen, `thing ${row}`, THING_AREA, (own) => {
          paintThing(backing(own, isTrap(thing) ? PAPER.ink : PAPER.white, 5), thing, row);
          paintThing(own, thing, row);
        }),
      );
    },
  };
}
