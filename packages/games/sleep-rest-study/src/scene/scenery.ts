import type { Rectangle } from '@pocket-arcade/core';
import { WEEKS, type Semester, type State, type Thing } from '@pocket-arcade/core/sleep-rest-study';
import {
  bakeLater,
  type Drawing,
  type Layout,
  type Pen,
  type Pose,
  type Surface,
} from '@pocket-arcade/stage';
import { paintCalendar, paintTally } from '../art/calendar.ts';
import { coverLayers, windowPose } from '../art/cover.ts';
import { scrap, tear } from '../art/paper.ts';
import { roomLayers } from '../art/room.ts';
import { paintClutter, paintRuler } from '../art/ruler.ts';
import { paintSticker } from '../art/things.ts';
import { GLASS, outsideLayers, paintWeather, skyLayers } from '../art/window.ts';
import type { Gallery } from '../owner/gallery.ts';
import { PAPER, SEASONS, type Season } from '../palette.ts';
import { owned } from '../parts.ts';
import { DESK_Y, LIFT, MIDDLE, RULER_Y, framingOf, type Framing } from './framing.ts';
import { copyUnsmoothed, createSheets } from './sheets.ts';

const THING_AREA: Rectangle = { x: -62, y: -62, width: 124, height: 124 };
const RULER_AREA: Rectangle = { x: -295, y: -36, width: 590, height: 76 };
const CLUTTER_AREA: Rectangle = { x: -260, y: -50, width: 500, height: 110 };
const CLUTTER_Y = 840;
const GLOW_AREA: Rectangle = { x: -240, y: -240, width: 480, height: 480 };
/** The glow has no edge, so it needs few pixels to a unit. */
const GLOW_SCALE = 0.5;
/** How thick the tissue is that holds the room back, and the second sheet of it over the window. */
const VEIL = { room: 0.48, window: 0.26 } as const;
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
export interface Scenery extends Framing {
  tall: boolean;
  /** There is one only with a profile. */
  gallery: Gallery | undefined;
  /** `weeks` is how many have gone by. Spring comes when all of them have. `dusk` is 1 in play. */
  room(pen: Pen, weeks: number, time: number, dusk?: number): void;
  cover(pen: Pen, time: number): void;
  /** The warm light behind Arti, who is at `x`. */
  glow(pen: Pen, x: number): void;
  /** The bare desk in front of the room. */
  desk(pen: Pen): void;
  /** The week, the score and the track for a thumb, in the scene's own places. */
  stationery(pen: Pen, state: State): void;
  thing(pen: Pen, thing: Thing, row: number, pose: Pose): void;
  release(prefix?: string): void;
}

/** The first of a series is kept for the next run. The others take turns in two places, so the next can be baked ahead. */
function placeOf(index: number): number {
  return index && 1 + (index % 2);
}

function paintVeil(pen: Pen, { x, y, width, height }: Rectangle, thickness: number): void {
  pen.faint(thickness, () => pen.box(PAPER.dusk, x - 1, y - 1, width + 2, height + 2));
}

export function createScenery(layout: Layout, surface: Surface<Semester>): Scenery {
  const { visible, tall } = layout;
  const { t } = surface;
  const { font } = surface.theme;
  const sheets = createSheets(layout, font);
  const framing = framingOf(layout);
  const gallery = surface.isBackdrop() ? undefined : owned.get()?.createGallery(surface, sheets, tall);
  const glow = bakeLater(GLOW_AREA, GLOW_SCALE, (pen) =>
    pen.glow(PAPER.orange, 0, 0, GLOW_AREA.width / 2, 0.3),
  );

  function showSeason(pen: Pen, index: number, time: number): void {
    const season = YEAR[index];
    if (!season) return;
    sheets.show(pen, `season ${placeOf(index)}`, GLASS, outsideLayers(season), `${index}`);
    paintWeather(pen, season, time);
  }

  return {
    ...framing,
    tall,
    gallery,
    release: (prefix) => sheets.release(prefix),

    room(pen, weeks, time, dusk = 1) {
      const season = Math.floor(weeks / SEASON_WEEKS);
      const turned = weeks < WEEKS.length ? (weeks % SEASON_WEEKS) / TURNING_WEEKS : 1;
      const top = visible.y - framing.sink;
      const area = { ...visible, y: top + LIFT, height: DESK_Y + 16 - top };
      pen.at({ x: 0, y: -LIFT }, () => {
        showSeason(pen, season, time);
        pen.faint(1 - turned, () => showSeason(pen, season - 1, time));
        paintVeil(pen, GLASS, dusk * VEIL.window);
        sheets.show(pen, 'room', area, roomLayers(tall));
        paintVeil(pen, area, dusk * VEIL.room);
      });
    },

    cover(pen, time) {
      const name = t('name');
      const layers = coverLayers({ name, renamed: surface.isRenamed(), tall, hasCard: Boolean(gallery) });
      const pose = windowPose(tall);
      const night = skyLayers(SEASONS.winter).map(
        (layer): Drawing =>
          (own) =>
            own.at(pose, () => layer(own)),
      );
      sheets.show(pen, 'cover sky', { ...visible, height: DESK_Y - 20 - visible.y }, night);
      pen.at(pose, () => paintWeather(pen, SEASONS.winter, time));
      sheets.show(pen, 'cover', visible, layers, name);
    },

    glow: (pen, x) => pen.at({ x, y: DESK_Y - 110 }, () => copyUnsmoothed(pen, glow)),

    desk(pen) {
      const { x, width, height } = visible;
      sheets.show(pen, 'desk', { x, y: DESK_Y - 14, width, height: 34 }, (own) =>
        tear(own, PAPER.bark, scrap(x - 9, DESK_Y, width + 18, 40), -3, 0.7),
      );
      pen.box(PAPER.bark, x - 1, DESK_Y + 12, width + 2, height);
    },

    stationery(pen, { week, score }) {
      const exam = WEEKS[week - 1]?.exam;
      const y = tall ? visible.y + 14 : DESK_Y + 28;
      pen.at({ x: tall ? 134 : 548, y }, () =>
        paintCalendar(pen, t('week', { week, weeks: WEEKS.length }), exam && t(exam)),
      );
      pen.at({ x: tall ? 610 : 732, y }, () => paintTally(pen, t('score'), score));
      if (tall) pen.at({ x: MIDDLE, y: RULER_Y }, () => sheets.show(pen, 'ruler', RULER_AREA, paintRuler));
      if (visible.y + visible.height > CLUTTER_Y)
        pen.at({ x: MIDDLE, y: CLUTTER_Y }, () => sheets.show(pen, 'clutter', CLUTTER_AREA, paintClutter));
    },

    thing(pen, played, row, pose) {
      const thing = { ...surface.options().things.find(({ id }) => id === played.id), ...played };
      const look = JSON.stringify(thing);
      pen.at(pose, () =>
        sheets.show(pen, `thing ${row}`, THING_AREA, (own) => paintSticker(own, thing, row), look),
      );
    },
  };
}
