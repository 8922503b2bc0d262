import type { ButterflyName } from '@pocket-arcade/core/zen-garden';
import { outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { BLOSSOM, BLUE, GOLD, INK, RED, STONE, WATER, WOOD } from '../palette.ts';

/** Open, half open and shut, seen from behind. The digits stand for a butterfly's own inks. */
const WINGBEAT = [
  `
    .111.......111.
    13331.o.o.13331
    134331.o.133431
    1333321o1233331
    .133322o223331.
    ..11122o22111..
    ..13332o23331..
    ..13431o13431..
    ..1331...1331..
    ...11.....11...`,
  `
    ...11.....11...
    ..1331o.o1331..
    ..13431o13431..
    ..13332o23331..
    ...1332o2331...
    ....122o221....
    ...1332o2331...
    ...1431o1341...
    ....11...11....
    ...............`,
  `
    .....11.11.....
    ....1331331....
    ....1341431....
    ....1331331....
    ....1321231....
    .....12o21.....
    .....13o31.....
    ......1o1......
    .......o.......
    ...............`,
];

type Coat = readonly [edge: string, root: string, wing: string, spot: string];

/** What the digits 1 to 4 become. */
const COATS: Record<ButterflyName, Coat> = {
  kiku: [WOOD.dark, RED.light, GOLD.mid, INK.white],
  sora: [STONE.deep, BLUE.mid, BLUE.light, WATER.bright],
  momo: [RED.dark, BLOSSOM.mid, BLOSSOM.light, INK.white],
  yuki: [STONE.dark, STONE.bright, INK.white, RED.light],
};

/** Each has a white rim, to be seen over rocks, shrubs and flowers of its own colour. */
export function makeWingbeat(name: ButterflyName): Sprite[] {
  return WINGBEAT.map((grid) =>
    outlined(
      readSprite(grid.replaceAll(/\d/g, (digit) => COATS[name][Number(digit) - 1] ?? digit)),
      INK.white,
    ),
  );
}

/** Two strokes of the tail for each fish, which swims to the right. */
export const KOI: readonly (readonly Sprite[])[] = [
  [
    `
      V....WGV...
      .VWGGWWGGW.
      ..VWGWWGWV.
      ......V....`,
    `
      ......V....
      ..VGGWWGGW.
      .VWWGWWGWV.
      V....WV....`,
  ],
  [
    `
      H....HOH...
      .HGOOOHOOP.
      ..GGHHHHHG.
      ......H....`,
    `
      ......H....
      ..GOOOHOOP.
      .HGGHHHHHG.
      H....GH....`,
  ],
].map((strokes) => strokes.map(readSprite));

export const FIREFLY: Sprite = readSprite(`
  .~~~.
  ~~!~~
  ~!@!~
  ~~!~~
  .~~~.`);
export const SPARKLE: Sprite = readSprite(`
  ..@..
  ..@..
  @@@@@
  ..@..
  ..@..`);
