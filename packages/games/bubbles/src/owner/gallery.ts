import { clamp, lerp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import { FIELD, type Bubbles, type State } from '@pocket-arcade/core/bubbles';
import {
  bakeLater,
  easeOut,
  exhibitsOf,
  type Baked,
  type Drawing,
  type Layout,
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

  function release(idleFrames: number): void {
    for (const [name, { copy, drawnAt }] of pieces) {
      if (surface.frames() - drawnAt < idleFrames) continue;
      copy.release();
      pieces.delete(name);
    }
  }

  function draw(pen: Pen, name: string, area: Rectangle, paint: Drawing): void {
    const copy =
      pieces.get(name)?.copy ?? bakeLater(area, layout.scale * Math.min(1, DENSEST / layout.density), paint);
    pieces.set(name, { copy, drawnAt: surface.frames() });
    copy(pen.context);
  }

  function around({ x, y }: Point, area: Rectangle): Rectangle {
    return { ...area, x: x + area.x, y: y + area.y };
  }

  function workAt(showing: number | null): Work | undefined {
    const works = surface.owner()?.works ?? [];
    return showing === null ? undefined : works[(firstWork + showing) % works.length];
  }

  function showName(pen: Pen, place: Point, far: boolean): void {
    const owner = surface.owner();
    if (!owner) return;
    const portrait = exhibits.print(owner.portrait);
    pen.at(place, () =>
      draw(pen, `name ${far} ${!portrait}`, AREAS.name, (sheet) =>
        paintName(sheet, owner, portrait, type, far),
      ),
    );
    if (!far) exhibits.spot(undefined, around(place, AREAS.name));
  }

  function showClam(pen: Pen, place: Point, showing: number | null, open: number): void {
    const work = workAt(showing);
    const picture = exhibits.print(work?.picture);
    pen.at(place, () => {
      if (!work || open === 0) return draw(pen, 'shut', AREAS.clam, paintShutClam);
      pen.at({ x: 0, y: 0 }, () => {
        pen.context.scale(1, lerp(SHUT_HEIGHT, 1, easeOut(open)));
        draw(pen, `clam ${showing} ${!picture}`, AREAS.clam, (sheet) =>
          paintOpenClam(sheet, work, picture, type),
        );
      });
      pen.faint(open, () =>
        pen.at({ x: 0, y: 4 + type.least }, () =>
          draw(pen, `label ${showing}`, AREAS.label, (sheet) => paintLabel(sheet, work, type)),
        ),
      );
      if (pen.context.globalAlpha === 1) exhibits.spot(work, around(place, AREAS.clam));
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

    tick({ score }) {
      rota?.tick(score);
      for (const each of rising) each.age += 1;
      rising = rising.filter(({ age }) => age < SKILL.ticks);
      release(IDLE_FRAMES);
    },

    paintOnCover: (pen, { x, y }) => showName(pen, { x, y: y + 94 }, false),

    paintInPlay(pen, whale) {
      if (!surface.owner() || !rota) return;
      showName(pen, { x: whale.x - 14, y: whale.y + 58 }, true);
      const places = spread()[rota.clams.length] ?? [];
      for (const [index, { showing, open }] of rota.clams.entries())
        showClam(pen, { x: MIDDLE.x + (places[index] ?? 0), y: bed() }, showing, open);
      // The next picture is fetched while its clam is still shut.
      exhibits.print(workAt(rota.shown())?.picture);
      for (const { skill, age, x, y } of rising) {
        const share = age / SKILL.ticks;
        pen.faint(4 * (1 - share), () =>
          pen.at({ x, y: y - (surface.reducedMotion ? 0 : SKILL.rise * easeOut(share)) }, () =>
            draw(pen, `skill ${skill}`, AREAS.skill, (sheet) => paintSkill(sheet, skill, type)),
          ),
        );
      }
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
