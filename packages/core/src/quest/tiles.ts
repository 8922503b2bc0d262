import type { TileKind } from './quest.ts';

function tile(name: string, look: string, blocks: 'both' | 'move' | 'sight' | 'nothing'): TileKind {
  return {
    name,
    blocksMove: blocks === 'both' || blocks === 'move',
    blocksSight: blocks === 'both' || blocks === 'sight',
    look,
  };
}

/** The legend that a new world begins with: one tile for each look that the game draws. */
export function standardLegend(): Record<string, TileKind> {
  return {
    '#': tile('Rock', 'rock', 'both'),
    T: tile('Tree', 'tree', 'both'),
    '~': tile('Water', 'water', 'move'),
    B: tile('BrickBlue1', 'blue-brick', 'both'),
    R: tile('BrickRed1', 'red-brick', 'both'),
    '%': tile('Bush', 'bush', 'sight'),
    X: tile('Black', 'black', 'nothing'),
    '?': tile('None', 'invisible', 'both'),
    '+': tile('Fence', 'fence', 'move'),
    o: tile('Stump', 'stump', 'move'),
    '&': tile('Statue', 'statue', 'both'),
    '!': tile('Torch', 'torch', 'move'),
    t: tile('Grave', 'grave', 'move'),
    ':': tile('Path', 'path', 'nothing'),
    '=': tile('Bridge', 'bridge', 'nothing'),
    _: tile('Carpet', 'carpet', 'nothing'),
    '*': tile('Flowers', 'flowers', 'nothing'),
    ',': tile('Grass', 'grass', 'nothing'),
    m: tile('Mushrooms', 'mushrooms', 'nothing'),
    n: tile('Nest', 'nest', 'nothing'),
    S: tile('Bookcase', 'bookcase', 'both'),
    D: tile('Dresser', 'dresser', 'both'),
    W: tile('Window', 'window', 'both'),
    U: tile('Cauldron', 'cauldron', 'move'),
    O: tile('Barrel', 'barrel', 'move'),
    i: tile('Candles', 'candles', 'nothing'),
  };
}

const PLAIN_MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz@$^<>|/;';
/** Past the plain marks comes a long run of characters that are each one cell wide in a string. */
const FIRST_SPARE_MARK = 0x4e00;

/** A character that a legend does not use yet: the usual one for the look, if that is free. */
export function freeMark(legend: Readonly<Record<string, TileKind>>, look: string): string {
  const usual = Object.entries(standardLegend()).flatMap(([mark, kind]) => (kind.look === look ? mark : []));
  let mark = [...usual, ...PLAIN_MARKS.split('')].find((each) => !legend[each]);
  for (let spare = FIRST_SPARE_MARK + Object.keys(legend).length; !mark || legend[mark]; spare++)
    mark = String.fromCharCode(spare);
  return mark;
}
