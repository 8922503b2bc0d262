import type { ButterflyName } from '@pocket-arcade/core/zen-garden';
import { readSprite, type Sprite } from '@pocket-arcade/stage';

/** Open, half open and shut, seen from behind. The digits stand for a butterfly's own inks. */
const WINGBEAT = [
  `.11..o.o..11.
   1331..o..1331
   134321o123431
   .13322o22331.
   ..1122o2211..
   ..1321o1231..
   ..141...141..
   ...1.....1...`,
  `...1.o.o.1...
   ..131.o.131..
   ..1431o1341..
   ..1332o2331..
   ...122o221...
   ...132o231...
   ....11.11....
   .............`,
  `.....1.1.....
   ....13131....
   ....14141....
   ....13231....
   .....2o2.....
   .....1o1.....
   ......o......
   .............`,
];

/** Edge, root, wing and spot. */
const COATS: Record<ButterflyName, string> = { kiku: 'pGOW', sora: 'j=>V', momo: 'EBCW', yuki: 'knWG' };

export function makeWingbeat(name: ButterflyName): Sprite[] {
  return WINGBEAT.map((grid) =>
    readSprite(grid.replaceAll(/\d/g, (digit) => COATS[name].charAt(Number(digit) - 1))),
  );
}

/** Two strokes of the tail for each fish, which swims to the right. */
export const KOI: readonly (readonly Sprite[])[] = [
  ['V....WGV... .VWGGWWGGW. ..VWGWWGWV. ......V....', '......V.... ..VGGWWGGW. .VWWGWWGWV. V....WV....'],
  ['H....HOH... .HGOOOHOOP. ..GGHHHHHG. ......H....', '......H.... ..GOOOHOOP. .HGGHHHHHG. H....GH....'],
].map((strokes) => strokes.map(readSprite));

export const FIREFLY: Sprite = readSprite('.~~~. ~~!~~ ~!@!~ ~~!~~ .~~~.');
export const SPARKLE: Sprite = readSprite('..@.. ..@.. @@@@@ ..@.. ..@..');
