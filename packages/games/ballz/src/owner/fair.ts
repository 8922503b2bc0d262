import { TURN, clamp, type Point, type Rectangle, type Work } from '@pocket-arcade/core';
import type { BallzGame } from '@pocket-arcade/core/ballz';
import {
  createStills,
  paintWords,
  type Layout,
  type Owner,
  type Pen,
  type Setting,
  type Surface,
} from '@pocket-arcade/stage';
import { blink, paintBlock } from '../art/block.ts';
import { paintRibbon } from '../art/signs.ts';
import { BALL_COLOURS, CREAM, GOLD, NAVY, PINK, RED, SEA, WATER } from '../palette.ts';
import { BRIM, DOCK_PIXELS, MIDDLE, PEAK, WATERLINE, isWide } from '../scene/camera.ts';
import { TROUPE } from '../scene/show.ts';
import { createPictures } from './pictures.ts';
import {
  SEATS,
  WINDOW,
  paintBalloon,
  paintFlag,
  paintGondola,
  paintHull,
  paintWheelFrame,
  rimAt,
} from './rides.ts';

const TICKS_A_LAP = 3000;
/** How long the flags keep their skills, and the balloons their works. */
const TICKS_A_SHOWING = 360;
const CURTAIN = 60;
/** How far the line of flags dips. */
const SAG = 16;
/** With less than this beside the tent there is no wheel, and balloons bring the works inside. */
const LEAST_WING = 130;
const LEAST_BOAT_PIXELS = 120;
const GONDOLA_COLOURS = [RED, SEA[2], GOLD];

/** The owner's part in the scene. */
export interface Fair {
  /** Behind the giants and the waves, with x measured from the middle of the tent. */
  paintWheel(pen: Pen, time: number): void;
  paintCover(pen: Pen, time: number): void;
  paintRun(pen: Pen, time: number, turn: number): void;
  paintFinale(pen: Pen, time: number): void;
}

/** `layout` is the picture's own, `camera` what is shown of the scene, and `half` half the tent's opening. */
export function createFair(
  surface: Surface<BallzGame>,
  { name, works, skills }: Owner,
  layout: Layout,
  camera: Layout,
  half: number,
): Fair {
  const { font } = surface.theme;
  const pictures = createPictures(surface, layout);
  const stills = createStills(camera.scale, font);
  /** One CSS pixel. */
  const pixel = camera.density / camera.scale;
  const wing = camera.visible.width / 2 - half - CURTAIN;
  const hasWheel = wing >= LEAST_WING;
  const workAt = (place: number): Work | undefined => works[place % works.length];

  /** Words are baked in a `slot`, which keeps only its latest. */
  function write(pen: Pen, slot: string, text: string, box: Rectangle, ink: string, size: number): void {
    const setting: Setting = { font, weight: 600, size, least: 12 * pixel };
    const paint = ({ context }: Pen): void => {
      context.fillStyle = ink;
      paintWords(context, text, box, setting);
    };
    stills(pen, slot, box, paint, text);
  }

  function paintName(pen: Pen, text: string): void {
    const width = Math.min(camera.visible.width - 56, 2 * half + 50, 520);
    const band = { x: MIDDLE - width / 2, y: BRIM + 3, width, height: 42 };
    paintRibbon(pen, band, NAVY);
    write(pen, 'name', text, { ...band, x: band.x + 10, width: width - 20 }, CREAM, 28);
  }

  function paintHeadliner(pen: Pen, text: string): void {
    if (camera.visible.y < PEAK) pen.at({ x: MIDDLE, y: 72, scale: 1.15 }, () => pictures.portrait(pen));
    paintName(pen, text);
  }

  function paintSkills(pen: Pen, time: number): void {
    const count = Math.min(skills.length, Math.floor((2 * half) / (82 * pixel)));
    const step = Math.min((2 * half - 8) / count, 104 * pixel);
    const first = skills.length > count ? count * Math.floor(time / TICKS_A_SHOWING) : 0;
    const box = { x: 4 - step / 2, y: 0, width: step - 8, height: 20 * pixel };
    const words = { ...box, x: box.x + 2, y: 3, width: box.width - 4 };
    if (count > 0) pen.line(CREAM, 2, `M${MIDDLE - half} 172q${half} ${2 * SAG} ${2 * half} 0`);
    for (let place = 0; place < count; place++) {
      const x = (place - (count - 1) / 2) * step;
      const along = x / half;
      pen.at({ x: MIDDLE + x, y: 172 + SAG * (1 - along * along), angle: (-2 * SAG * along) / half }, () => {
        paintFlag(pen, BALL_COLOURS[place % BALL_COLOURS.length] ?? GOLD, box);
        write(pen, `skill ${place}`, skills[(first + place) % skills.length] ?? '', words, NAVY, 13 * pixel);
      });
    }
  }

  function paintBalloons(pen: Pen, time: number, places: Point[]): void {
    if (hasWheel) return;
    const first = places.length * Math.floor(time / TICKS_A_SHOWING);
    for (const [place, { x, y }] of places.slice(0, works.length).entries()) {
      const work = workAt(first + place);
      pen.at({ x, y: y + 4 * Math.sin(time / 35 + 2 * place) }, () => {
        pen.at({ x: 0, y: 0, scale: 0.8 }, () => paintBalloon(pen, place ? WATER : PINK));
        paintGondola(pen, place ? SEA[2] : RED);
        if (work) pictures.work(pen, work, WINDOW);
      });
    }
  }

  /** The showboat brings one work a turn: between the buttons, or beside the tent in a wide frame. */
  function paintBoat(pen: Pen, time: number, work: Work): void {
    const isBeside = isWide(camera);
    const room = isBeside ? (wing + 40) / pixel - 26 : camera.visible.width / pixel - 2 * DOCK_PIXELS - 26;
    const length = Math.min(room, 230);
    if (length < LEAST_BOAT_PIXELS) return;
    const x = (isBeside ? MIDDLE + half + CURTAIN - 20 + wing / 2 : MIDDLE) - (length * pixel) / 2;
    const y = WATERLINE + pixel * ((isBeside ? -20 : DOCK_PIXELS - 17) + Math.sin(time / 30));
    const picture = { x: 5, y: -49, width: Math.min(69, 0.4 * length), height: 46 };
    pen.at({ x, y, scale: pixel }, () => {
      pen.box(GOLD, 2, -52, length - 4, 52, [7, 7, 0, 0]);
      pen.box(CREAM, 5, -49, length - 10, 49, [4, 4, 0, 0]);
      pictures.work(pen, work, picture);
      paintHull(pen, length);
    });
    const words = {
      x: (picture.width + 9) * pixel,
      y: -48 * pixel,
      width: (length - picture.width - 17) * pixel,
      height: 44 * pixel,
    };
    pen.at({ x, y }, () => write(pen, 'act', work.title, words, NAVY, 16 * pixel));
  }

  /** Those who ride in a gondola change as it passes the bottom. Blocks take the seats that no work needs. */
  function paintRider(pen: Pen, seat: number, laps: number, time: number): void {
    const isCrowded = works.length > SEATS;
    const work = isCrowded ? workAt(seat + SEATS * Math.floor(laps)) : works[seat];
    const boarded = isCrowded ? 70 * Math.min(laps % 1, 1 - (laps % 1)) : 1;
    const look = { strength: TROUPE[seat % TROUPE.length] ?? 1, who: seat, gaze: 2.6 };
    if (work) pen.faint(boarded, () => pictures.work(pen, work, WINDOW));
    else
      pen.at({ x: 0, y: 64, scale: 1.1 }, () =>
        paintBlock(pen, { ...look, mood: blink('awake', time, seat) }),
      );
  }

  return {
    paintWheel(pen, time) {
      if (!hasWheel) return;
      const scale = clamp(wing / 260, 0.75, 1.15);
      const hub = { x: half + CURTAIN + Math.min(wing - 52, 215 * scale), y: 410, scale };
      const besideTheCurtain = `M${half + 54} 132q-4 280-28 440 30 100 40 230h4000V132`;
      pen.within(besideTheCurtain, () =>
        pen.at(hub, () => {
          const lapsOf = (seat: number): number =>
            time / TICKS_A_LAP + (((SEATS + 2 - seat) % SEATS) + 0.5) / SEATS;
          const angleOf = (seat: number): number => TURN * (lapsOf(seat) + 0.25);
          paintWheelFrame(pen, angleOf(0), 290 / scale);
          for (let seat = 0; seat < SEATS; seat++) {
            const { x, y } = rimAt(angleOf(seat));
            pen.at({ x, y: y - 30, angle: 0.03 * Math.sin(time / 30 + seat) }, () => {
              paintGondola(pen, GONDOLA_COLOURS[seat % GONDOLA_COLOURS.length] ?? RED);
              paintRider(pen, seat, lapsOf(seat), time);
            });
          }
          pictures.portrait(pen);
        }),
      );
    },

    paintCover(pen, time) {
      paintHeadliner(pen, surface.t('presents', { name }));
      paintSkills(pen, time);
      paintBalloons(pen, time, [{ x: MIDDLE + 140, y: 450 }]);
    },

    paintRun(pen, time, turn) {
      const work = workAt(turn - 1);
      paintName(pen, name);
      if (work) paintBoat(pen, time, work);
    },

    paintFinale(pen, time) {
      paintHeadliner(pen, name);
      paintBalloons(pen, time, [
        { x: MIDDLE - 152, y: 628 },
        { x: MIDDLE + 158, y: 618 },
      ]);
    },
  };
}
