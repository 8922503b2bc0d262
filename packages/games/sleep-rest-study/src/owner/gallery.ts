import type { Rectangle } from '@pocket-arcade/core';
import { ROOM, WEEKS, type Semester } from '@pocket-arcade/core/sleep-rest-study';
import { easeOut, exhibitsOf, type Pen, type Pose, type Surface } from '@pocket-arcade/stage';
import { coverPose } from '../art/cover.ts';
import { PAPER } from '../palette.ts';
import type { Sheets } from '../scene/sheets.ts';
import {
  CARD_AREA,
  LABEL_AREA,
  PENNANT_AREA,
  PHOTO_AREA,
  paintCard,
  paintLabel,
  paintPennant,
  paintPhoto,
  paintSpine,
} from './keepsakes.ts';
import { PEGS, TALL_PLACES, WIDE_PLACES, workOnPeg } from './places.ts';

const PRINT_PIXELS = 288;
/** How much of a week a new photograph takes to settle on its peg. */
const PEGGING_WEEKS = 0.06;
const BINDINGS = [PAPER.indigo, PAPER.berry, PAPER.pine, PAPER.sheen];
/** Skills take turns on this many baked labels. */
const LABELS = 8;

/** The owner's things in Arti's room. All but a bookmark are drawn in the scene's own places. */
export interface Gallery {
  /** Their student card, and their skills on the pile of books. */
  cover(pen: Pen): void;
  /** Their pennant, and a new photograph of a work each week. */
  wall(pen: Pen, weeks: number): void;
  /** Fetches the pictures of the first week's wall, and says how many have come. */
  firstPrints(): number;
  /** A skill that hangs from a falling book. Any number that stays with the book picks it. */
  bookmark(pen: Pen, pick: number, book: Pose): void;
  lastDay(pen: Pen, weeks: number): void;
}

function areaAt({ x, y, scale = 1 }: Pose, area: Rectangle): Rectangle {
  return {
    x: x + scale * area.x,
    y: y + scale * area.y,
    width: scale * area.width,
    height: scale * area.height,
  };
}

export function createGallery(
  surface: Surface<Semester>,
  sheets: Sheets,
  tall: boolean,
): Gallery | undefined {
  const owner = surface.owner();
  if (!owner) return undefined;
  const { name, portrait, works, skills } = owner;
  const { theme } = surface;
  const exhibits = exhibitsOf(surface, ROOM, PRINT_PIXELS);
  const places = tall ? TALL_PLACES : WIDE_PLACES;

  function showCard(pen: Pen, pose: Pose): void {
    const holder = { name, heading: surface.t('studentCard'), portrait: exhibits.print(portrait) };
    const look = `${holder.heading} ${Boolean(holder.portrait)}`;
    pen.at(pose, () => sheets.show(pen, 'card', CARD_AREA, (own) => paintCard(own, holder, theme), look));
    exhibits.spot(undefined, areaAt(pose, CARD_AREA));
  }

  function hangCard(pen: Pen, pose: Pose): void {
    const { x, y } = pose;
    pen.line(PAPER.teal, 7, `M${x - 60} ${y - 520}L${x} ${y - 104}L${x + 60} ${y - 520}`);
    showCard(pen, pose);
  }

  function showPhoto(pen: Pen, peg: number, week: number, pose: Pose): void {
    const place = workOnPeg(peg, week, works.length);
    const work = works[place];
    if (!work) return;
    const print = exhibits.print(work.picture);
    const look = `${place} ${Boolean(print)}`;
    pen.at(pose, () =>
      sheets.show(pen, `photo ${peg}`, PHOTO_AREA, (own) => paintPhoto(own, work, print, theme), look),
    );
    exhibits.spot(work, areaAt(pose, PHOTO_AREA));
  }

  return {
    cover(pen) {
      pen.at(coverPose(tall), () => {
        for (const [place, skill] of skills.slice(0, BINDINGS.length).entries())
          pen.at({ x: 742 + 5 * Math.sin(2 * place), y: 300 + 52 * place }, () =>
            sheets.show(pen, `cover spine ${place}`, LABEL_AREA, (own) =>
              paintSpine(own, skill, BINDINGS[place] ?? PAPER.indigo, theme),
            ),
          );
      });
      (tall ? hangCard : showCard)(pen, places.coverCard);
    },

    wall(pen, weeks) {
      const week = Math.min(Math.floor(weeks), WEEKS.length - 1);
      const settled = surface.reducedMotion ? 1 : easeOut(Math.min(1, (weeks - week) / PEGGING_WEEKS));
      pen.at(places.pennant, () =>
        sheets.show(pen, 'pennant', PENNANT_AREA, (own) => paintPennant(own, name, theme)),
      );
      for (const [peg, pose] of places.pegs.entries()) {
        const isNew =
          week > 0 && workOnPeg(peg, week, works.length) !== workOnPeg(peg, week - 1, works.length);
        const swing = isNew ? 0.4 * (1 - settled) : 0;
        showPhoto(pen, peg, week, { ...pose, angle: (pose.angle ?? 0) + swing });
      }
      // Next week's picture is fetched in good time.
      exhibits.print(works[(week + PEGS) % works.length]?.picture);
    },

    firstPrints: () => works.slice(0, PEGS).filter(({ picture }) => exhibits.print(picture)).length,

    bookmark(pen, pick, book) {
      const place = Math.round(pick) % skills.length;
      const skill = skills[place];
      if (!skill) return;
      pen.at(book, () => {
        pen.line(PAPER.coral, 4, 'M0-30V-62');
        pen.at({ x: 0, y: -72 }, () =>
          sheets.show(
            pen,
            `label ${place % LABELS}`,
            LABEL_AREA,
            (own) => paintLabel(own, skill, theme),
            skill,
          ),
        );
      });
    },

    lastDay(pen, weeks) {
      const week = Math.min(Math.floor(weeks), WEEKS.length - 1);
      for (const [peg, pose] of places.lastPegs.entries()) showPhoto(pen, peg, week, pose);
      hangCard(pen, places.lastCard);
    },
  };
}
