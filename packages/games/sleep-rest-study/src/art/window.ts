import type { Rectangle } from '@pocket-arcade/core';
import type { Pen } from '@pocket-arcade/stage';
import { PAPER, type Season } from '../palette.ts';
import { cut, rosette, scrap } from './paper.ts';

export const GLASS: Rectangle = { x: 70, y: 140, width: 220, height: 216 };
export const WINDOW_AREA: Rectangle = { x: 20, y: 110, width: 325, height: 285 };

const PANES = 'M70 140H290V356H70z';
const BOUGHS =
  'M116 340Q124 290 116 236M120 284Q140 268 152 236M119 268Q100 254 92 228M143 254L164 250M117 246L130 222';

export function paintOutside(pen: Pen, { sky, sun, hills, leaves, weather }: Season): void {
  pen.within(PANES, () => {
    pen.fill(pen.ramp(140, 320, sky), PANES);
    if (weather === 'rain') cut(pen, sun, rosette(230, 170, 60, 10, 20) + rosette(110, 156, 50, 9, 18), 3);
    else if (weather === 'snow') cut(pen, sun, 'M232 164A22 22 0 1 0 254 196A19 19 0 0 1 232 164z', 2);
    else cut(pen, sun, rosette(234, 188, 21, 14), 2);
    if (leaves.length > 0) cut(pen, PAPER.white, rosette(200, 214, 24, 7, 6), 2);
    pen.fill(hills[0], 'M70 296Q130 266 190 292T290 280V356H70z');
    cut(pen, PAPER.wood, 'M194 330V290H218V256H242V290H268V330z', 2);
    cut(
      pen,
      weather === 'snow' ? PAPER.white : PAPER.plum,
      'M214 258L230 230L246 258zM189 292L197 280H218V292zM242 280H265L273 292H242z',
      2,
    );
    pen.oval(PAPER.cream, 230, 271, 7);
    pen.line(PAPER.ink, 1.5, 'M230 266V271H234');
    for (const x of [200, 213, 227, 241, 254]) pen.box(PAPER.gold, x, 299, 7, 12, [4, 4, 0, 0]);
    cut(pen, hills[1], 'M70 330Q130 308 200 324T290 318V356H70z', -2);
    pen.line(PAPER.plank, 5, BOUGHS);
    pen.fill(PAPER.plank, 'M106 342Q118 320 115 262H122Q124 320 131 342z');
    for (const [layer, colour] of leaves.entries())
      cut(
        pen,
        colour,
        rosette(
          126 - 9 * (layer % 2) + 4 * layer,
          230 - 9 * layer,
          48 - 13 * layer,
          10 - layer,
          38 - 11 * layer,
        ),
        3,
      );
  });
}

export function paintWeather(pen: Pen, { weather, leaves }: Season, time: number): void {
  if (weather === 'none') return;
  const count = weather === 'leaves' ? 7 : 20;
  const speed = weather === 'rain' ? 4 : 0.45;
  pen.within(PANES, () => {
    for (let index = 0; index < count; index++) {
      const sway = Math.sin(time / 40 + index);
      const x = GLASS.x + ((index * 83) % GLASS.width);
      const y = GLASS.y + ((index * index * 37 + time * speed * (1 + (index % 3) / 4)) % GLASS.height);
      if (weather === 'rain') pen.line(PAPER.mist, 1.6, `M${x} ${y}l-3 13`);
      else if (weather === 'snow') pen.oval(PAPER.white, x + 6 * sway, y, 2 + (index % 2));
      else
        pen.at({ x: x + 12 * sway, y, angle: sway }, () =>
          pen.fill(leaves[index % 3] ?? PAPER.gold, 'M-7 0Q0-7 7 0Q0 7-7 0z'),
        );
    }
  });
}

/** `veil` is how much the view is dulled, from 0 to 1, so that what falls in front of it stands out. */
export function paintFrame(pen: Pen, veil: number): void {
  pen.faint(veil, () => pen.fill(PAPER.wall, PANES));
  cut(
    pen,
    PAPER.dusk,
    'M60 130H300V362H60zM72 142V243H176V142zM184 142V243H288V142zM72 250V354H176V250zM184 250V354H288V250z',
  );
  cut(pen, PAPER.dusk, scrap(46, 356, 268, 13), 6);
  cut(pen, PAPER.indigo, scrap(26, 119, 308, 7));
  for (const side of [-1, 1]) {
    pen.at({ x: 180, y: 0, stretch: side }, () => {
      pen.fill(
        PAPER.panel,
        'M86 115H146Q142 220 142 286Q150 330 148 378Q132 384 116 377Q118 322 126 286Q90 226 86 115z',
      );
      pen.line(PAPER.indigo, 3.5, 'M104 124Q108 216 130 274M126 124Q124 210 136 270M133 302L130 368');
      pen.box(PAPER.dusk, 121, 280, 26, 10, 4);
    });
  }
}
