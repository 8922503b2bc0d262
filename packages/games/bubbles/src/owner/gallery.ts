import { clamp, lerp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import { FIELD, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  bakeLater,
  easeOut,
  exhibitsOf,
  type Baked,
  type Drawing,
  type Layout,
  type Owner,
  type Pen,
  type Surface,
} from '@pocket-arcade/stage';
import { placesOf } from '../ending/places.ts';
import { MIDDLE } from '../scene/camera.ts';
import { SHUT_HEIGHT, paintShutClam } from './clam.ts';
import { AREAS, paintLabel, paintName, paintOpenClam, paintSkill, type Type } from './pieces.ts';
import { createRota, type Rota } from './rota.ts';

const PRINT_PIXELS = 320;
/** The most pixels to a CSS pixel that a piece is baked with. */
const DENSEST = 2;
const LEAST_CSS_PIXELS = 12;
/** A piece gives its memory back once it has been out of sight for this many frames. */
const IDLE_FRAMES = 20;
const SKILL = { ticks: 130, apart: 50, rise: 34 };
/** The clams' places from the middle, for each number of them. */
const SPREAD = { wide: [[], [0], [-62, 62], [-118, 0, 118]], tall: [[], [0], [-76, 76]] };

/** The owner in the scene. All of it lies behind the fish and the bubbles. */
export interface Gallery {
  resize(layout: Layout): void;
  touch(place: Point): void;
  tick(state: State): void;
  /** `light` is the middle of the lantern's. */
  paintOnCover(pen: Pen, light: Point): void;
  paintInPlay(pen: Pen, whale: Point): void;
  paintAtEnd(pen: Pen): void;
  dispose(): void;
}

/** Something that is baked once for its name. */
interface Piece {
  name: string;
  area: Rectangle;
  paint: Drawing;
}

const SHUT_CLAM: Piece = { name: 'shut', area: AREAS.clam, paint: paintShutClam };

/** How many works a visitor has been shown in earlier games. */
const seen = new WeakMap<object, number>();

export function createGallery(surface: Surface<Bubbles>): Gallery {
  const exhibits = exhibitsOf(surface, FIELD, PRINT_PIXELS);
  const pieces = new Map<string, { copy: Baked; drawnAt: number }>();
  const firstWork = seen.get(surface) ?? 0;
  let layout: Layout;
  let type: Type;
  let rota: Rota | undefined;
  let rotaFor = '';
  let rising: (Point & { skill: string; age: number })[] = [];
  let skillsLetOut = 0;
  let isLastRound = false;
  /** The frame in which a piece was last baked. */
  let bakedAt = -1;

  function release(idleFrames: number): void {
    for (const [name, { copy, drawnAt }] of pieces) {
      if (surface.frames() - drawnAt < idleFrames) continue;
      copy.release();
      pieces.delete(name);
    }
  }

  function keep({ name, area, paint }: Piece): Baked {
    if (!pieces.has(name)) bakedAt = surface.frames();
    const copy =
      pieces.get(name)?.copy ?? bakeLater(area, layout.scale * Math.min(1, DENSEST / layout.density), paint);
    pieces.set(name, { copy, drawnAt: surface.frames() });
    return copy;
  }

  function draw(pen: Pen, piece: Piece): void {
    keep(piece)(pen.context);
  }

  /** Keeps pieces ready for their turn. A new one waits for a frame in which no other is baked. */
  function bakeAhead(coming: Piece[]): void {
    for (const piece of coming)
      if (pieces.has(piece.name) || bakedAt !== surface.frames()) keep(piece).prepare();
  }

  function around({ x, y }: Point, area: Rectangle): Rectangle {
    return { ...area, x: x + area.x, y: y + area.y };
  }

  function workAt(showing: number | null): Work | undefined {
    const works = surface.owner()?.works ?? [];
    return showing === null ? undefined : works[(firstWork + showing) % works.length];
  }

  /** Fetches a work's picture, and says whether there is nothing left to wait for. */
  function isFetched(showing: number | null): boolean {
    const picture = workAt(showing)?.picture;
    return !picture || exhibits.print(picture) !== null;
  }

  function ribbonOf(owner: Owner, far: boolean): Piece {
    const portrait = exhibits.print(owner.portrait);
    return {
      name: `name ${far} ${!portrait}`,
      area: AREAS.name,
      paint: (sheet) => paintName(sheet, owner, portrait, type, far),
    };
  }

  /** A work's open clam and its label, or nothing if there is no work. */
  function piecesOf(showing: number | null): Piece[] {
    const work = workAt(showing);
    if (!work) return [];
    const picture = exhibits.print(work.picture);
    return [
      {
        name: `clam ${showing} ${!picture}`,
        area: AREAS.clam,
        paint: (sheet) => paintOpenClam(sheet, work, picture, type),
      },
      { name: `label ${showing}`, area: AREAS.label, paint: (sheet) => paintLabel(sheet, work, type) },
    ];
  }

  function showName(pen: Pen, place: Point, far: boolean): void {
    const owner = surface.owner();
    if (!owner) return;
    pen.at(place, () => draw(pen, ribbonOf(owner, far)));
    if (!far) exhibits.spot(undefined, around(place, AREAS.name));
  }

  function showClam(pen: Pen, place: Point, showing: number | null, open: number): void {
    const [clam, label] = piecesOf(showing);
    pen.at(place, () => {
      if (!clam || !label || open === 0) return draw(pen, SHUT_CLAM);
      pen.at({ x: 0, y: 0 }, () => {
        pen.context.scale(1, lerp(SHUT_HEIGHT, 1, easeOut(open)));
        draw(pen, clam);
      });
      pen.faint(open, () => pen.at({ x: 0, y: 4 + type.least }, () => draw(pen, label)));
      if (pen.context.globalAlpha === 1) exhibits.spot(workAt(showing), around(place, AREAS.clam));
    });
  }

  /** The height at which a clam leaves room below it for two lines of its label. */
  function bed(): number {
    return layout.visible.y + layout.visible.height - 2.2 * type.least - 9;
  }

  function spread(): number[][] {
    return layout.tall ? SPREAD.tall : SPREAD.wide;
  }

  return {
    resize(next) {
      layout = next;
      type = { theme: surface.theme, least: (LEAST_CSS_PIXELS * next.density) / next.scale };
      release(0);
      const { count, rounds } = surface.options();
      const needs = [spread().length - 1, surface.owner()?.works.length ?? 0, count * rounds] as const;
      if (needs.join() !== rotaFor) rota = createRota(...needs);
      rotaFor = needs.join();
    },

    touch({ x, y }) {
      const skills = surface.owner()?.skills ?? [];
      const skill = skills[skillsLetOut % skills.length];
      if (!skill || rising.some(({ age }) => age < SKILL.apart)) return;
      const { visible } = layout;
      const reach = visible.width / 2 + AREAS.skill.x;
      skillsLetOut += 1;
      rising.push({
        skill,
        age: 0,
        x: clamp(x, MIDDLE.x - reach, MIDDLE.x + reach),
        y: clamp(y - 20, visible.y + 50 + SKILL.rise, bed() - 84),
      });
    },

    tick({ score, options: { count, rounds } }) {
      isLastRound = score >= count * (rounds - 1);
      rota?.tick(score);
      for (const each of rising) each.age += 1;
      rising = rising.filter(({ age }) => age < SKILL.ticks);
      release(IDLE_FRAMES);
    },

    paintOnCover: (pen, { x, y }) => showName(pen, { x, y: y + 94 }, false),

    paintInPlay(pen, whale) {
      const owner = surface.owner();
      if (!owner || !rota) return;
      showName(pen, { x: whale.x - 14, y: whale.y + 58 }, true);
      const places = spread()[rota.clams.length] ?? [];
      for (const [index, { showing, open }] of rota.clams.entries())
        showClam(pen, { x: MIDDLE.x + (places[index] ?? 0), y: bed() }, showing, open);
      for (const { skill, age, x, y } of rising) {
        const share = age / SKILL.ticks;
        pen.faint(4 * (1 - share), () =>
          pen.at({ x, y: y - (surface.reducedMotion ? 0 : SKILL.rise * easeOut(share)) }, () =>
            draw(pen, {
              name: `skill ${skill}`,
              area: AREAS.skill,
              paint: (sheet) => paintSkill(sheet, skill, type),
            }),
          ),
        );
      }
      const showings = [...rota.clams.map(({ showing }) => showing), rota.shown()];
      bakeAhead([...showings, ...(isLastRound ? [0, 1] : [])].filter(isFetched).flatMap(piecesOf));
      if (isLastRound) bakeAhead([ribbonOf(owner, false)]);
    },

    paintAtEnd(pen) {
      const { hinge } = placesOf(layout.tall);
      const [side, y] = layout.tall ? [101, bed() - 52] : [178, bed()];
      const works = surface.owner()?.works.length ?? 0;
      for (const [showing, x] of [MIDDLE.x - side, MIDDLE.x + side].slice(0, works).entries())
        showClam(pen, { x, y }, showing, 1);
      showName(pen, { x: hinge.x, y: hinge.y + 14 }, false);
    },

    dispose() {
      seen.set(surface, firstWork + (rota?.shown() ?? 0));
      release(0);
    },
  };
}
