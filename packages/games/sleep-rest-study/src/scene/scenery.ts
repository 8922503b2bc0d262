import type { Rectangle } from '@pocket-arcade/core';
import { WEEKS, type Semester, type Thing } from '@pocket-arcade/core/sleep-rest-study';
import {
  createStills,
  type Drawing,
  type Layers,
  type Layout,
  type Pen,
  type Pose,
  type Surface,
} from '@pocket-arcade/stage';
import { paintCalendar } from '../art/calendar.ts';
import { coverLayers } from '../art/cover.ts';
import { paintNote } from '../art/gauges.ts';
import { backing, glue, grain, scrap } from '../art/paper.ts';
import { ROOM_LAYERS } from '../art/room.ts';
import { paintThing } from '../art/things.ts';
import { GLASS, outsideLayers, paintWeather, skyLayers } from '../art/window.ts';
import { PAPER, SEASONS, type Season } from '../palette.ts';

const THING_AREA: Rectangle = { x: -62, y: -62, width: 124, height: 124 };
const HEADER_HEIGHT = 116;
const COVER_WINDOW: Pose = { x: 190, y: -112, scale: 1.15 };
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
  room(pen: Pen, weeks: number, time: number): void;
  cover(pen: Pen, time: number): void;
  /** The note and the calendar along the top. */
  header(pen: Pen, weeks: number): void;
  thing(pen: Pen, thing: Thing, row: number, pose: Pose): void;
}

/** The first of a series is kept for the next run. The others take turns in two places, so the next can be baked ahead. */
function placeOf(index: number): number {
  return index && 1 + (index % 2);
}

export function createScenery({ scale, visible }: Layout, surface: Surface<Semester>): Scenery {
  const { t } = surface;
  const { font } = surface.theme;
  const show = createStills(scale, font);

  function showPaper(pen: Pen, name: string, area: Rectangle, paint: Layers, look?: string): void {
    show(pen, name, area, [paint, grain(area)].flat(), look);
  }

  function showSeason(pen: Pen, index: number, time: number): void {
    const season = YEAR[index];
    if (!season) return;
    showPaper(pen, `season ${placeOf(index)}`, GLASS, outsideLayers(season), `${index}`);
    paintWeather(pen, season, time);
  }

  return {
    room(pen, weeks, time) {
      const season = Math.floor(weeks / SEASON_WEEKS);
      const turned = weeks < WEEKS.length ? (weeks % SEASON_WEEKS) / TURNING_WEEKS : 1;
      showSeason(pen, season, time);
      pen.faint(1 - turned, () => showSeason(pen, season - 1, time));
      showPaper(pen, 'room', visible, ROOM_LAYERS);
    },

    cover(pen, time) {
      const name = t('name');
      const night = skyLayers(SEASONS.winter).map(
        (layer): Drawing =>
          (own) =>
            own.at(COVER_WINDOW, () => layer(own)),
      );
      showPaper(pen, 'night', visible, night);
      pen.at(COVER_WINDOW, () => paintWeather(pen, SEASONS.winter, time));
      showPaper(pen, 'cover', visible, coverLayers(COVER_WINDOW, name, surface.isRenamed()), name);
    },

    header(pen, weeks) {
      const week = Math.floor(weeks) + 1;
      const heading = week > WEEKS.length ? t('holidays') : t('week', { week });
      const words = {
        heading,
        midterms: t('midterms'),
        finals: t('finals'),
        health: t('health'),
        joy: t('joy'),
      };
      const { x, y, width } = visible;
      function paintHeader(own: Pen): void {
        // A beam hides where things begin to fall, in a frame that is taller than the room.
        glue(own, PAPER.bark, scrap(x - 9, y - 9, width + 18, 16 - y));
        paintNote(own, words, font);
      }
      const area = { ...visible, height: HEADER_HEIGHT - y };
      showPaper(
        pen,
        `header ${placeOf(week - 1)}`,
        area,
        [paintHeader, (own) => paintCalendar(own, week, words)],
        JSON.stringify([week, words]),
      );
    },

    thing(pen, played, row, pose) {
      const thing = { ...surface.options().things.find(({ id }) => id === played.id), ...played };
      pen.at(pose, () =>
        showPaper(
          pen,
          `thing ${row}`,
          THING_AREA,
          (own) => {
            // A pale edge inside a dark one shows against both the night and the noon sky.
            own.at({ x: 1, y: 2 }, () => paintThing(backing(own, PAPER.bark, 7.5), thing, row));
            paintThing(backing(own, PAPER.white, 5), thing, row);
            paintThing(own, thing, row);
          },
          JSON.stringify(thing),
        ),
      );
    },
  };
}
