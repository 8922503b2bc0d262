import { clamp, isSame } from '@pocket-arcade/core';
import type { BallzGame } from '@pocket-arcade/core/ballz';
import { bakeLater, type Baked, type Layout, type Pen, type Surface } from '@pocket-arcade/stage';
import { blink, paintBlock, type Face } from '../art/block.ts';
import { paintShore, paintSky, paintWave } from '../art/seaside.ts';
import { paintInside, paintTent } from '../art/tent.ts';
import type { Fair } from '../owner/fair.ts';
import { CREAM, DARK, LIGHT, RED } from '../palette.ts';
import { owned, played } from '../parts.ts';
import { MIDDLE, frameBoard, frameShow } from './camera.ts';

/** The giants who watch from two boats. `side` is -1 on the left of the tent. */
const GIANTS = [
  { side: -1, y: 688, scale: 3, strength: 10, who: 4 },
  { side: -1, y: 546, scale: 2.3, strength: 100, who: 3 },
  { side: -1, y: 441, scale: 1.6, strength: 50, who: 0 },
  { side: 1, y: 706, scale: 2.4, strength: 30, who: 2 },
];

/** How far the tide goes out to uncover the podium. */
const EBB = 68;
/** Both backdrops are kept, so each has a limit to its pixels. A run's is only a setting, and has fewer. */
const MOST_PIXELS = { run: 700_000, show: 1_900_000 };

type Shelf = WeakMap<Surface<BallzGame>, { look: unknown; backdrop: Baked }>;
const KEPT: Record<'run' | 'show', Shelf> = { run: new WeakMap(), show: new WeakMap() };
/** A run's backdrop, until the night has loaded and been painted over it. */
const UNLIT = new WeakMap<Surface<BallzGame>, Pen>();

/** Scenery is made afresh when a font or a part loads. A backdrop that looks the same is not baked again. */
function keep(shelf: Shelf, surface: Surface<BallzGame>, look: unknown, backdrop: Baked): Baked {
  const kept = shelf.get(surface);
  if (kept && isSame(kept.look, look)) return kept.backdrop;
  kept?.backdrop.release();
  shelf.set(surface, { look, backdrop });
  return backdrop;
}

/** All that is around the game, for a tent of one width. */
export interface Scenery {
  half: number;
  camera: Layout;
  /** The owner's part, if there is a profile. */
  fair: Fair | null | undefined;
  paintBehind(pen: Pen, time: number, crowd: Face): void;
  paintInFront(pen: Pen, time: number): void;
  /** Bakes it ahead of the frame that needs it. */
  prepare(): void;
}

/**
 * The tent opens wider where there is room and no board is in it. During a run night falls, a small
 * audience takes the giants' place, and the tide goes out.
 */
export function createScenery(layout: Layout, surface: Surface<BallzGame>, hasBoard: boolean): Scenery {
  const { theme } = surface;
  const isGame = !surface.isBackdrop();
  const isRun = isGame && hasBoard;
  const camera = isGame ? (hasBoard ? frameBoard : frameShow)(layout) : layout;
  const { visible, scale } = camera;
  const owner = isGame ? surface.owner() : null;
  const half = hasBoard ? MIDDLE : clamp(visible.width / 2 - (owner ? 370 : 300), MIDDLE, 390);
  const fair = owner && owned.get()?.createFair(surface, owner, layout, camera, half);
  const hasGiants = !isRun && visible.width / 2 > half + 130;
  const area = { ...visible, x: visible.x - MIDDLE };
  const pixels = MOST_PIXELS[isRun ? 'run' : 'show'];
  const sharpness = Math.min(1, Math.sqrt(pixels / (layout.width * layout.height)));
  const fresh = bakeLater(area, scale * sharpness, [
    (pen) => paintSky(pen, visible),
    (pen) =>
      isRun
        ? pen.box(theme.background, area.x, area.y, area.width, area.height)
        : paintShore(pen, visible, !fair),
    (pen) => pen.within(`M${-half} 0H${half}V870H${-half}`, () => paintInside(pen, theme, half)),
    (pen) => paintTent(pen, half),
    (pen) => isRun && UNLIT.set(surface, pen),
  ]);
  const backdrop = keep(KEPT[hasBoard ? 'run' : 'show'], surface, [layout, theme, half, !fair], fresh);

  function lightLamps(): void {
    const sheet = UNLIT.get(surface);
    const paintNight = played.get()?.paintNight;
    if (!sheet || !paintNight) return;
    UNLIT.delete(surface);
    paintNight(sheet, theme, area, half, !!fair);
  }

  function paintWaves(pen: Pen, time: number, ...depths: (1 | 2 | 3)[]): void {
    pen.at({ x: 0, y: hasBoard ? EBB : 0 }, () => {
      for (const depth of depths) paintWave(pen, visible, depth, time, isRun);
    });
  }

  function paintGiants(pen: Pen, time: number, { mood, gaze }: Face): void {
    for (const { side, y, scale: size, ...giant } of GIANTS) {
      const sway = Math.sin(time / 40 + y);
      pen.at({ x: side * (half + 180) + 7 * sway, y, scale: size, angle: 0.04 * sway }, () => {
        const lift = mood === 'awake' ? 4 * sway : -14;
        for (const arm of [-1, 1]) {
          pen.line(DARK, 2.4, `M${26 * arm} 4q${8 * arm} 2 ${11 * arm} ${lift - 6}`);
          pen.oval(LIGHT, 37 * arm, lift - 4, 4);
        }

        paintBlock(pen, {
          ...giant,
          mood: blink(mood, time, giant.who),
          gaze: side < 0 ? gaze : Math.PI - gaze,
        });
        if (y < 600) return;
        pen.box(RED, -40, 22, 80, 24, [2, 2, 24, 24]);
        pen.line(CREAM, 5, 'M-40 23h80');
      });
    }
  }

  return {
    half,
    camera,
    fair,
    prepare: () => backdrop.prepare(),
    paintBehind(pen, time, crowd) {
      pen.at({ x: MIDDLE, y: 0 }, () => {
        if (isRun) {
          backdrop.prepare();
          lightLamps();
        }
        backdrop(pen.context);
        fair?.paintWheel(pen, time);
        paintWaves(pen, time, 1);
        if (hasGiants) paintGiants(pen, time, crowd);
      });
    },
    paintInFront(pen, time) {
      pen.at({ x: MIDDLE, y: 0 }, () => paintWaves(pen, time, 2, 3));
    },
  };
}
