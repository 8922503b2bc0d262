// The game's name, in the inks of `FIGURES`. A heart sits in the Q, and the T is a sword put down.
import { FIGURE, GOLD, INK, layered, remembered, shaded } from '@pocket-arcade/adventure';
import { inkAt, outlined, readSprite, type Sprite } from '@pocket-arcade/stage';

const MERCY = `
  xxxx.....xxxx.xxxxxxxxx.xxxxxxxx......xxxxx.x.xxxxx..xxxx
  .xxxx...xxxx...xxx...xx..xxx..xxx....xxx..xxx..xxx....xx.
  .xxxxx.xxxxx...xxx....x..xxx...xxx..xxx....xx...xxx..xx..
  .xxxxxxxxxxx...xxx..x....xxx...xxx.xxx......x....xxxxx...
  .xxx.xxx.xxx...xxxxxx....xxx..xxx..xxx............xxxx...
  .xxx..x..xxx...xxx..x....xxxxxxx...xxx............xxx....
  .xxx.....xxx...xxx.......xxx.xxx...xxx............xxx....
  .xxx.....xxx...xxx....x..xxx..xxx...xxx.....x.....xxx....
  .xxx.....xxx...xxx...xx..xxx..xxx....xxx...xx.....xxx....
  xxxxx...xxxxx.xxxxxxxxx.xxxxx..xxxx...xxxxxx.....xxxxx...`;

const QUEST = `
  ....xxxxx..........................................rr.....
  ..xxx...xxx...xxxxx.xxxx.xxxxxxxxx...xxxx.x........no.....
  .xx.......xx...xxx...xx...xxx...xx..xxx..xx...xxxxxxxxxxxx
  xxx.rP.rr.xxx..xxx...xx...xxx....x..xxx...x...xxxxxxxxxxxx
  xxx.rrrrr.xxx..xxx...xx...xxx..x....xxxxx.....xx..YYYY..xx
  xxx.rrrrR.xxx..xxx...xx...xxxxxx.....xxxxxx...Y...lyyY...Y
  xxx..rrR..xxx..xxx...xx...xxx..x.......xxxxx......lyyY....
  xxx...R...xxx..xxx...xx...xxx.......x....xxx......lyyY....
  .xx.......xx...xxx...xx...xxx....x..xx...xxx......lyyY....
  ..xxx...xxx....xxxx.xxx...xxx...xx..xxx..xxx......lyyY....
  ....xxxxxx.......xxxxx...xxxxxxxxx..x.xxxxx.......lyyY....
  ........xxxx......................................lyyY....
  ..........xxxxxx...................................yY.....`;

/** Stands for the ink of whichever row it is in. */
const LETTER = 'x';

/** Colours the letters row by row, and gives them a heavy outline. */
function lettered(grid: string, inkByRow: string): Sprite {
  const word = readSprite(grid);
  const face = shaded(word.width, word.height, (x, y) =>
    inkAt(word, x, y).replace(LETTER, inkByRow.charAt(y)),
  );
  return outlined(outlined(face));
}

/** Its middle is filled, so that no sky shows between the letters. */
export const logo: () => Sprite = remembered(() =>
  layered(
    64,
    30,
    [shaded(54, 22, () => INK.outline), 4, 2],
    [lettered(MERCY, INK.white.repeat(7) + FIGURE.offWhite.repeat(3)), 1, 0],
    [lettered(QUEST, GOLD.light.repeat(3) + GOLD.mid.repeat(6) + GOLD.dark.repeat(4)), 0, 12],
  ),
);
