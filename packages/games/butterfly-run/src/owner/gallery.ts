import type { Point, Size, Work } from '@pocket-arcade/core';
import type { Runner } from '@pocket-arcade/core/butterfly-run';
import {
  bake,
  exhibitsOf,
  type Baked,
  type Context,
  type Layout,
  type Owner,
  type Surface,
} from '@pocket-arcade/stage';
import { SCENE } from '../art/frame.ts';
import { LOOP } from '../art/loop.ts';
import { shiftOf } from '../scene/camera.ts';
import type { Outlook } from '../scene/scenery.ts';
import { FACE, GARLAND, NAMEPLATE } from './art.ts';
import {
  SKILL,
  SNAPSHOT,
  paintBillboard,
  paintGarland,
  paintKite,
  paintNameplate,
  paintSkill,
  paintSnapshot,
  type Brush,
  type Subject,
} from './signs.ts';

/** Hangs an owner's name, works and skills in the scene. */
export interface Gallery {
  paintOnCover(context: Context): void;
  paintAlongLane(context: Context, outlook: Outlook): void;
  paintAtEnding(context: Context): void;
  release(): void;
}

const PRINT_PIXELS = 300;
/** Signs are baked no finer than this many pixels to a CSS pixel, to spare a phone's memory. */
const DENSEST = 2;
const LEAST_CSS_PIXELS = 12;
/** The middle and the height of each roof that bears a billboard, in one loop of the street. */
const ROOFS: readonly Point[] = [
  { x: 229, y: 86 },
  { x: 494, y: 92 },
  { x: 693, y: 96 },
];
/** About as many signs as the city has, so that the kites go on where the billboards left off. */
const CITY_SIGNS = 11;
/** A picture is fetched this far before it comes into view. */
const FETCH_AHEAD = 100;
const KITE_FOOT = 128;
const SKILL_TOP = 191;
const SKILL_SPACING = 300;
const MOST_SNAPSHOTS = 3;
const PLACES = {
  wide: { signTop: 19, garland: { x: 110, y: 124 } },
  tall: { signTop: 2, garland: { x: 41, y: 180 } },
} as const;

export function createGallery(surface: Surface<Runner>, owner: Owner, layout: Layout): Gallery {
  const exhibits = exhibitsOf(surface, SCENE, PRINT_PIXELS);
  const { signTop, garland } = PLACES[layout.tall ? 'tall' : 'wide'];
  const least = (LEAST_CSS_PIXELS * layout.density) / layout.scale;
  const scale = layout.scale * Math.min(1, DENSEST / layout.density);
  const { works, skills } = owner;
  let kept = new Map<string, Baked>();
  let shown = new Map<string, Baked>();

  function subjectOf(work?: Work): Subject {
    return { owner, work, print: exhibits.print(work ? work.picture : owner.portrait) };
  }

  function hang(
    context: Context,
    key: string,
    { x, y }: Point,
    size: Size,
    paint: (brush: Brush) => void,
  ): void {
    const baked =
      shown.get(key) ??
      kept.get(key) ??
      bake({ x: 0, y: 0, width: size.width, height: size.height }, scale, (sheet) =>
        paint({ context: sheet, theme: surface.theme, least }),
      );
    shown.set(key, baked);
    context.translate(x, y);
    baked(context);
    context.translate(-x, -y);
  }

  /** A sign that opens its subject's card. It is baked again when its picture has come. */
  function exhibit(
    context: Context,
    name: string,
    work: Work | undefined,
    place: Point,
    size: Size,
    paint: (brush: Brush, subject: Subject) => void,
    shift: Point = { x: 0, y: 0 },
  ): void {
    const subject = subjectOf(work);
    hang(context, `${name} ${subject.print !== null}`, place, size, (brush) => paint(brush, subject));
    exhibits.spot(work, {
      x: place.x + shift.x,
      y: place.y + shift.y,
      width: size.width,
      height: size.height,
    });
  }

  /** Gives back the memory of every sign that this frame did not show. */
  function sweep(): void {
    for (const [key, baked] of kept) if (!shown.has(key)) baked.release();
    [kept, shown] = [shown, new Map<string, Baked>()];
  }

  /** The owner comes first, and again after the last work. Where scenery stands still, the signs change in place. */
  function paintSigns(context: Context, { level, area, travel, flat }: Outlook): void {
    const shift = Math.round(travel / 2);
    const first = Math.max(0, ROOFS.length * (Math.floor((shift + area.x) / LOOP) - 1));
    const last = ROOFS.length * Math.ceil((shift + area.x + area.width + FETCH_AHEAD) / LOOP);
    const passed = Math.floor((shift * ROOFS.length) / LOOP);
    for (let slot = flat ? passed : first; slot <= (flat ? passed : last); slot++) {
      const roof = ROOFS[flat ? 0 : slot % ROOFS.length] ?? { x: 0, y: 0 };
      const middle = flat
        ? Math.min(roof.x, area.x + area.width - FACE.width / 2)
        : roof.x + LOOP * Math.floor(slot / ROOFS.length) - shift;
      const place = { x: middle - FACE.width / 2, y: signTop };
      const beyond = place.x - area.x - area.width;
      if (place.x + FACE.width < area.x || beyond > FETCH_AHEAD) continue;
      const isCity = level === 'city';
      const work = works[((slot + (isCity ? 0 : CITY_SIGNS)) % (works.length + 1)) - 1];
      const height = (isCity ? roof.y : KITE_FOOT) - signTop;
      const paint = isCity ? paintBillboard : paintKite;
      if (beyond > 0) subjectOf(work);
      else
        exhibit(
          context,
          `${level} ${slot}`,
          work,
          place,
          { ...FACE, height },
          (brush, subject) => paint(brush, subject, height - FACE.height),
          shiftOf('lane', layout.tall),
        );
    }
  }

  /** They begin once the lesson, which has the same place, is likely to be over. */
  function paintSkills(context: Context, { level, area, travel }: Outlook): void {
    const shift = Math.round(travel) + area.x;
    for (
      let slot = Math.max(2, Math.floor(shift / SKILL_SPACING));
      slot * SKILL_SPACING < shift + area.width;
      slot++
    ) {
      const skill = skills[(slot - 2) % skills.length];
      const place = { x: area.x + slot * SKILL_SPACING - shift + SKILL.width, y: SKILL_TOP };
      if (skill)
        hang(context, `${level} skill ${slot}`, place, SKILL, (brush) =>
          paintSkill(brush, skill, level === 'city'),
        );
    }
  }

  return {
    paintOnCover(context) {
      const { x, y } = shiftOf('cover', layout.tall);
      const plate = { ...NAMEPLATE, x: NAMEPLATE.x + x, y: NAMEPLATE.y + y };
      hang(context, 'nameplate', plate, plate, (brush) => paintNameplate(brush, owner));
      exhibits.spot(undefined, plate);
      sweep();
    },

    paintAlongLane(context, outlook) {
      paintSigns(context, outlook);
      paintSkills(context, outlook);
      sweep();
    },

    paintAtEnding(context) {
      const pegged = works.slice(0, MOST_SNAPSHOTS);
      exhibit(context, 'garland', undefined, garland, GARLAND, paintGarland);
      for (const [place, work] of pegged.entries()) {
        const along = place - (pegged.length - 1) / 2;
        const x = Math.round(garland.x + (GARLAND.width - SNAPSHOT.width) / 2 + along * (SNAPSHOT.width + 1));
        exhibit(
          context,
          `snapshot ${place}`,
          work,
          { x, y: garland.y + (along === 0 ? 3 : 2) },
          SNAPSHOT,
          paintSnapshot,
        );
      }
      sweep();
    },

    release() {
      for (const baked of [...kept.values(), ...shown.values()]) baked.release();
    },
  };
}
