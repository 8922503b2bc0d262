import {
  blankSprite,
  brushOn,
  outline,
  polygon,
  stroke,
  type Brush,
  type Coat,
  type Sprite,
} from '@pocket-arcade/stage';
import { GOLD, HEDGE, INK, PINK, WHITE } from '../palette.ts';
import { within } from './landscape.ts';

const SIZE = { width: 156, height: 66 } as const;
const WHOLE = { x: 0, y: 0, scale: 0.86 } as const;

const GILT: Coat = [GOLD.mid, GOLD.mid, GOLD.light];
const ICING: Coat = [PINK.mid, PINK.mid, WHITE.mid];
const FOLIAGE: Coat = [HEDGE.dark, HEDGE.mid, HEDGE.bright];
const LIT_FOLIAGE: Coat = [HEDGE.mid, HEDGE.light, HEDGE.bright];

function grannys({ form }: Brush): void {
  form(
    GILT,
    // G
    stroke(2, [25, 5], [18, 1], [8, 5], [3, 16], [7, 26], [17, 26], [23, 17], [23, 17], [15, 17]),
    stroke(1.8, [23, 17], [22, 28]),
    // r
    stroke(1.7, [31, 12], [30, 26]),
    stroke(1.7, [31, 19], [35, 13], [40, 13]),
    // a
    stroke(1.7, [55, 13], [48, 13], [44, 20], [47, 26], [54, 21]),
    stroke(1.7, [56, 12], [55, 23], [58, 26]),
    // n
    stroke(1.7, [64, 12], [63, 26]),
    stroke(1.7, [64, 19], [69, 13], [74, 14], [74, 26]),
    // n
    stroke(1.7, [82, 12], [81, 26]),
    stroke(1.7, [82, 19], [87, 13], [92, 14], [92, 26]),
    // y
    stroke(1.7, [99, 12], [99, 23], [103, 25], [109, 19]),
    stroke(1.7, [110, 12], [109, 28], [105, 35], [98, 34]),
    // Apostrophe
    stroke(1.5, [117, 4], [117, 7], [115, 10]),
    // s
    stroke(1.7, [130, 13], [124, 12], [121, 16], [128, 21], [127, 25], [119, 25]),
  );
}

function lovely({ form }: Brush): void {
  form(
    ICING,
    // L
    stroke(1.4, [5, -3], [3, 16], [3, 16], [11, 16]),
    // o
    stroke(1.3, [18, 6], [14, 9], [14, 15], [19, 16], [22, 12], [21, 7], [18, 6]),
    // v
    stroke(1.3, [27, 6], [30, 16], [30, 16], [35, 6]),
    // e
    stroke(1.3, [40, 12], [47, 9], [44, 6], [39, 10], [41, 16], [47, 15]),
    // l
    stroke(1.3, [53, -2], [52, 13], [54, 16]),
    // y
    stroke(1.3, [59, 6], [59, 14], [62, 15], [66, 11]),
    stroke(1.3, [67, 6], [66, 19], [62, 23], [54, 22]),
  );
}

/** These letters are clipped out of hedge. */
function maze({ form, patch }: Brush): void {
  const word = form(
    FOLIAGE,
    // M
    polygon(
      [0, 26],
      [0, 0],
      [7, 0],
      [13, 10],
      [19, 0],
      [26, 0],
      [26, 26],
      [19, 26],
      [19, 12],
      [13, 21],
      [7, 12],
      [7, 26],
    ),
    // A
    polygon([28, 26], [36, 0], [44, 0], [52, 26], [45, 26], [40, 8], [35, 26]),
    polygon([34, 17], [46, 17], [46, 22], [34, 22]),
    // Z
    polygon([53, 0], [73, 0], [73, 6], [62, 20], [74, 20], [74, 26], [54, 26], [54, 20], [65, 6], [53, 6]),
    // E
    polygon(
      [77, 0],
      [95, 0],
      [95, 6],
      [84, 6],
      [84, 10],
      [93, 10],
      [93, 16],
      [84, 16],
      [84, 20],
      [95, 20],
      [95, 26],
      [77, 26],
    ),
  );
  patch(word, LIT_FOLIAGE, polygon([0, -2], [99, -2], [99, 12], [0, 12]));
}

/** The game's name, in the inks of `COVER`. */
export function logoSprite(): Sprite {
  const logo = blankSprite(SIZE.width, SIZE.height);
  maze(brushOn(logo, INK.outline, within(WHOLE, { x: 79, y: 42 })));
  grannys(brushOn(logo, INK.outline, within(WHOLE, { x: 22, y: 3 })));
  lovely(brushOn(logo, INK.outline, within(WHOLE, { x: 5, y: 46 })));
  return outline(logo, () => INK.outline);
}
