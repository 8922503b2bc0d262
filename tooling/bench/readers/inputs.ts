// Files that grow with `share`, which is 1 at about the largest that a reader takes.
import { crc32, deflateSync } from 'node:zlib';

export interface Input {
  make: (share: number) => string | Uint8Array;
  /** What its refusal must say, if it is to be refused. */
  refusal?: RegExp;
}

const SIDE = 1024;

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: Math.round(length) }, (_, index) => make(index));
const cells = (y: number, width = SIDE): number[] => times(width, (x) => Number((x * 7 + y * y) % 3 === 0));
const grid = (share: number): number[][] => times(SIDE * share, (y) => cells(y));

function tmx(height: number, inside: string): string {
  return `<map orientation="orthogonal" width="${SIDE}" height="${height}" tilewidth="16" tileheight="16">${inside}</map>`;
}

function tagsForCells(share: number): string {
  const height = Math.round(SIDE * share);
  const layer = (name: string): string =>
    `<layer name="${name}"><data>${'<tile/>'.repeat(SIDE * height - 1)}<tile gid="1"/></data></layer>`;
  return tmx(height, ['Walls', 'B', 'C', 'D'].map(layer).join(''));
}

function objects(share: number): string {
  const tiles = times(20_000 * share, (id) => `<tile id="${id}" type="heart"/>`);
  const placed = tiles.map((_, id) => `<object id="${id + 1}" gid="${id + 1}" x="${id % 999}" y="16"/>`);
  return tmx(
    1,
    `<properties><property name="format" value="pocket-arcade/quest"/></properties><tileset firstgid="1">${tiles.join('')}</tileset><objectgroup>${placed.join('')}</objectgroup>`,
  );
}

function ldtk(share: number): string {
  const levels = times(2500 * share, (index) => ({
    identifier: `Level_${index}`,
    worldX: 256 * (index % 50),
    worldY: 256 * Math.floor(index / 50),
    pxWid: 256,
    pxHei: 256,
    layerInstances: [
      {
        __identifier: 'Walls',
        __type: 'IntGrid',
        __cWid: 16,
        __cHei: 16,
        __gridSize: 16,
        intGridCsv: cells(index, 256),
      },
      {
        __identifier: 'Things',
        __type: 'Entities',
        __cWid: 16,
        __cHei: 16,
        __gridSize: 16,
        entityInstances: times(4, (x) => ({ __identifier: 'Mob', px: [16 * x, 0] })),
      },
    ],
  }));
  return JSON.stringify({ jsonVersion: '1.5.3', worldLayout: 'GridVania', levels });
}

/** In grey, at two pixels a cell. */
function picture(share: number): Uint8Array {
  const rows = grid(share).flatMap((row) =>
    times(2, () => Buffer.from([0, ...row.flatMap((wall) => (wall ? [0, 0] : [255, 255]))])),
  );
  function number(value: number): Buffer {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
  }
  function chunk(type: string, ...parts: Buffer[]): Buffer[] {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [number(body.length - 4), body, number(crc32(body))];
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', number(2 * SIDE), number(rows.length), Buffer.from([8, 0, 0, 0, 0])),
    ...chunk('IDAT', deflateSync(Buffer.concat(rows))),
    ...chunk('IEND'),
  ]);
}

function thinWalls(share: number, line: (y: number) => string[], roof: string): string {
  return [roof, ...times(500 * share, line).flat()].join('\n');
}

const POSTS = `+${'--+'.repeat(500)}`;

export const INPUTS: Record<string, Input> = {
  'TMX, a tag for each cell of 4 layers': { make: tagsForCells },
  'TMX, 20,000 objects and tiles': { make: objects },
  'LDtk, 2,500 levels': { make: ldtk },
  PNG: { make: picture },
  CSV: { make: (share) => grid(share).join('\n') },
  'rows in braces': { make: (share) => `{${grid(share).join('},\n{')}}` },
  'a drawing': {
    make: (share) =>
      grid(share)
        .map((row) => row.join(''))
        .join('\n'),
  },
  posts: { make: (share) => thinWalls(share, () => [`|${'  |'.repeat(500)}`, POSTS], POSTS) },
  underscores: { make: (share) => thinWalls(share, () => [`|${'_|'.repeat(500)}`], ' _'.repeat(500)) },
  'a CSV of 2047 × 4000': {
    make: (share) => `${cells(1, 2047).join()}\n`.repeat(4000 * share),
    refusal: /past the limit/,
  },
  'a comment never closed': {
    make: (share) => `[[1,0],${'/* '.repeat(800_000 * share)}`,
    refusal: /ends too soon/,
  },
  '25,000 nested groups': {
    make: (share) => tmx(1, '<group>'.repeat(25_000 * share) + '</group>'.repeat(25_000 * share)),
    refusal: /past the limit of 64/,
  },
};
