// The happy supper: what each guest is up to, the dishes, and the lanterns overhead.
// The grids are in the figures' inks, which palette.ts names.
import { FIGURES, INK, hover, inked, paintLight, plain, remembered, shaded } from '@pocket-arcade/adventure';
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { creature } from '../art/creatures.ts';
import { LOAF } from './feast.ts';

const CAKE = `
  ....r..r..r....
  ...wRwwRwwRw...
  ...wwfwwwfww...
  ...fffwffffF...
  ...ffffffffF...
  .wrwwwrwwwrwww.
  .wwfwwwfwwwfww.
  .fffwfffffwffF.
  .llllllllllllY.
  .ffffffffffffF.
  uuuuuuuuuuuuutt`;
const TUREEN = `
  ..sssssss..
  .sYyygyyYs.
  tsyrylyyyst
  t.sssssss.t
  .tuttttsss.
  .ttttttsss.
  ..tttssss..`;
const PIE = `
  ...ooooo...
  .ooRoRoRoo.
  oloooooooon
  ooRoRoRoRon
  .nnnnnnnnn.`;
const FRUIT = `
  ...g.v..
  .Pr.vxv.
  PrryyVjg
  nooooonn
  .nnnnnm.`;
/** An arm with a mug at the end of it, raised to the right. */
const GAUNTLET = `
  ...wwww.
  ..wwwwww
  ...yllY.
  ..uyyyY.
  .uuyyyY.
  .utYYYY.
  ut......
  ts......`;
const SLEEVE = `
  ...wwww.
  ..wwwwww
  ...cccb.
  ..hbbbB.
  .hhbbbB.
  .rhBBBB.
  rr......
  rR......`;
const LADLE = `
  ...hhooo.....
  .vvhh..ooYyyY
  vvV......nyyn
  vV........nny
  ............y
  ............y
  ............Y`;
const CARROT = `
  ......j.j
  ......gg.
  ....YYYgj
  ..YYyYY..
  YYyYww...
  ....ww...`;
const FIDDLE = `
  m.........
  onn.......
  xxnn.ooo..
  xx.noYYYo.
  ...oYmmYYo
  ...oYYYYYo
  ....ooooo.`;
const BOW = `
  ......w
  .....w.
  ....w..
  ...w...
  ..w....
  xx.....`;
const NOTE = `
  ..ww
  ..w.
  ..w.
  www.
  ww..`;
const SLICE = `
  ...r...
  .wwRww.
  wffffFF
  llllllY
  uuuuuut`;
const CLINK = `
  w...w...w
  .w..w..w.`;
const LANTERNS = [
  `
    .yyy.
    ylwly
    yllly
    .yyy.`,
  `
    .rrr.
    rPlPr
    rPPPr
    .rrr.`,
];
const SWAG_DOTS = 64;
const GARLAND_Y = 24;

function sagAt(x: number): number {
  return Math.round(5 * Math.sin((Math.PI * x) / SWAG_DOTS));
}

const swag = remembered(() => shaded(SWAG_DOTS, 6, (x, y) => y === sagAt(x) && INK.outline));

export function paintLanterns(context: Context, left: number, width: number): void {
  for (let start = SWAG_DOTS * Math.floor(left / SWAG_DOTS); start < left + width; start += SWAG_DOTS) {
    drawSprite(context, swag(), FIGURES, start, GARLAND_Y);
    for (const [place, lantern] of [...LANTERNS, ...LANTERNS].entries()) {
      const along = 8 + 16 * place;
      const [x, y] = [start + along, GARLAND_Y + sagAt(along)];
      paintLight(context, { x, y: y + 3 }, [16, 12]);
      hover(context, inked(lantern), FIGURES, x, y + 6);
    }
  }
}

/** What is on the table, and in the hands of those behind it. */
export function paintFeasting(context: Context, ticks: number, hasHopper: boolean): void {
  const beat = Math.floor(ticks / 20) % 2;
  const put = (grid: string, x: number, bottom: number, mirrored = false): void =>
    hover(context, inked(grid), FIGURES, x, bottom, mirrored);
  put(GAUNTLET, 47, 48 + beat);
  put(SLEEVE, 55, 48 + beat, true);
  if (beat === 0) hover(context, plain(CLINK), FIGURES, 51, 37);
  put(TUREEN, 83, 64);
  put(LADLE, 90, 60 - beat);
  put(PIE, 41, 64);
  if (hasHopper) put(CARROT, 33, 59 + beat);
  put(CAKE, 64, 70);
  put(FRUIT, 80, 72);
  put(LOAF, 37, 71);
  hover(context, creature('baby', 'glad', beat === 1, 1, 0), FIGURES, 50, 72 - 2 * beat);
  const bob = 1.5 * Math.sin(ticks / 18);
  hover(context, creature('moth', 'glad', ticks % 20 > 9, -1, 0), FIGURES, 100, 37 + bob);
  put(SLICE, 100, 42 + bob);
}

/** The two in front of the table: one fiddles, and the other dances with a slice of cake. */
export function paintRevels(context: Context, ticks: number): void {
  const beat = Math.floor(ticks / 20) % 2;
  hover(context, inked(FIDDLE), FIGURES, 93, 84);
  hover(context, plain(BOW), FIGURES, 94 + beat, 83 - beat);
  hover(context, inked(NOTE), FIGURES, 109, 69 - 2 * beat);
  hover(context, inked(SLICE), FIGURES, 35, 81 - 2 * beat);
}
