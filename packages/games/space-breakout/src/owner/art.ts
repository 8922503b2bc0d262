// The owner's spacesuit, and what carries their works. Carriers have the sky's inks, so that none looks like a UFO.
import type { Pen } from '@pocket-arcade/stage';
import { mirrored } from '../art/paper.ts';
import { AQUA, CREAM, DEEP, DUSK, LAGOON, MUSTARD, NAVY, ORANGE, PLUM, RED, ROSE, TEAL } from '../palette.ts';

/** Fills the square from -40 to 40. */
type Face = () => void;

const VISOR = 'M-39 0a39 39 0 0 0 78 0 39 39 0 0 0-78 0';

function paintHelmet(pen: Pen, paintFace: Face): void {
  pen.line(CREAM, 3, 'M34-32l14-22');
  pen.oval(RED, 49, -56, 5);
  pen.box(RED, -54, -13, 108, 26, 8);
  pen.oval(CREAM, 0, 0, 48);
  pen.oval(NAVY, 0, 0, 42);
  pen.within(VISOR, paintFace);
  pen.faint(0.7, () => pen.line(CREAM, 3, 'M-31-13q5-13 17-18'));
}

/** Adrift and waving, with the origin in the middle of the helmet. */
export function paintAstronaut(pen: Pen, time: number, paintFace: Face): void {
  const wave = 5 * Math.sin(time / 13);
  const kick = 5 * Math.sin(time / 19);
  pen.box(ORANGE, -38, 34, 76, 54, 12);
  mirrored(pen, (side) => {
    const hand = side > 0 ? { x: 72 + wave, y: 22 } : { x: 64, y: 76 - wave };
    pen.line(CREAM, 21, `M12 92Q${30 + side * 6} 104 ${26 + side * kick} 126`);
    pen.at({ x: 26 + side * kick, y: 126, angle: -0.2 }, () => {
      pen.fill(RED, 'M-12 0h24v7q14 2 13 14h-37');
      pen.box(NAVY, -13, 19, 39, 5, 2);
    });
    pen.line(CREAM, 18, `M22 56Q54 ${side > 0 ? 62 : 54} ${hand.x} ${hand.y}`);
    pen.at({ ...hand, angle: side > 0 ? 0.4 : 2.4 }, () =>
      pen.fill(RED, 'M-10 5v-7q-11-8-6-12l7 3C-8-27 13-25 11-6L10 5'),
    );
  });
  pen.box(CREAM, -28, 40, 56, 62, 20);
  pen.box(TEAL, -28, 84, 56, 7);
  pen.box(NAVY, -16, 58, 32, 19, 4);
  for (const [lamp, ink] of [RED, MUSTARD, AQUA].entries()) pen.oval(ink, 9 * (lamp - 1), 67.5, 3.2);
  pen.box(RED, -26, 40, 52, 13, 6);
  paintHelmet(pen, paintFace);
}

const ENVELOPE = 'M-16-22C-92-74-62-140 0-140S92-74 16-22';

/** The origin is the middle of the top of what hangs from it, which is 200 wide. */
export function paintBalloon(pen: Pen, isEven: boolean): void {
  const [cloth, gore] = isEven ? [ROSE, DUSK] : [LAGOON, DEEP];
  pen.line(NAVY, 2, 'M-92 2-14-20h28L92 2M-36 2-6-20M36 2 6-20');
  pen.fill(cloth, ENVELOPE);
  mirrored(pen, () => pen.fill(gore, 'M0-140C56-134 58-72 11-22H5C26-72 26-130 0-140'));
  pen.box(NAVY, -18, -26, 36, 9, 3);
}

/** A dish above the same origin, and a wing of cells on each side. */
export function paintSatellite(pen: Pen, time: number): void {
  mirrored(pen, () => {
    pen.line(LAGOON, 4, 'M0-22h44M12-10 40 2');
    pen.box(TEAL, 40, -42, 92, 36, 3);
    for (let cell = 0; cell < 8; cell++) pen.box(NAVY, 43 + 22 * (cell >> 1), -39 + 16 * (cell % 2), 20, 14);
  });
  pen.at({ x: 0, y: -44, angle: 0.4 * Math.sin(time / 90) }, () => {
    pen.line(LAGOON, 2, 'M-20-22 0-42l20 20');
    pen.fill(LAGOON, 'M-32-22a34 26 0 0 0 64 0');
    pen.oval(ROSE, 0, -43, 5);
  });
  pen.box(ROSE, -20, -42, 40, 38, 6);
  pen.box(PLUM, -20, -28, 40, 9);
}

/** The owner's own little ship, flying to the right, with a tow line that ends 84 behind the origin. */
export function paintTug(pen: Pen, time: number, paintFace: Face): void {
  pen.line(ROSE, 2, 'M-84-14-50 6-84 22');
  pen.at({ x: 2, y: -26, scale: 0.56 }, () => paintHelmet(pen, paintFace));
  pen.fill(DUSK, 'M-54 4-60-26q16 0 26 26');
  pen.fill(ROSE, 'M-56 0Q10-10 44-4q12 12 0 24Q0 30-56 8');
  pen.line(PLUM, 8, 'M-12 12h34');
  pen.oval(LAGOON, 54, 8, 3, 10 + 14 * Math.abs(Math.sin(time / 2)));
  pen.oval(NAVY, 52, 8, 5);
}

/** A ribbon about the origin, notched at its left end and, if it is `loose`, at its right. */
export function ribbonPath(width: number, height: number, loose: boolean): string {
  const [x, y, notch] = [width / 2, height / 2, height / 4];
  return `M${-x} ${-y}H${x}L${loose ? x - notch : x} 0 ${x} ${y}H${-x}L${notch - x} 0Z`;
}
