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
  };
}
