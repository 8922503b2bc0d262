// A ginger tabby with white socks and a bell.
// The grids are in the stock looks' inks, which the two palettes name.
import { inkAt, outlined, readSprite, type Sprite } from '@pocket-arcade/stage';
import { layered, shaded, type Layer } from '../../art/sprites.ts';
import { GINGER } from '../palette.ts';
import type { View } from './townsfolk/build.ts';

const FACE = `
  .p.......q.
  .pq.....qq.
  .pfqQqQqfq.
  pppqQqQqqqQ
  pqeqqqqqeqQ
  qqeqwFwqeqQ
  qfqwwwwwqfQ
  .QqwwwwwqQ.`;
const NAPE = `
  .p.......q.
  .pq.....qq.
  .ppqQqQqqQ.
  pppqQqQqqqQ
  pqqqQqQqqqQ
  QQqqqqqqqQQ
  qqqqqqqqqqQ
  .QqqqqqqQQ.`;
const CHEST = `
  .rrrrR.
  pqwywqQ
  QqwwwQQ
  qqqWqqQ`;
const RUMP = `
  .rrrrR.
  pQQqQQQ
  ppqqqqQ
  QQqqqQQ`;
const FLANK = `
  .ppQpQprrrR.
  ppqQqQqqwyw.
  pqqqqQqqwww.
  qqqQWWWqqQW.`;

/** It sways with the walk. */
const TAILS = [
  `
    .ww
    .pw
    pq.
    QQ.
    pq.
    QQ.
    .qq`,
  `
    ww.
    pw.
    pq.
    QQ.
    pq.
    QQ.
    .qq`,
] as const;

const ROOT = GINGER.mid.repeat(3);

const PAWS = {
  front: [
    `
      .qq.qQ.
      .ww.wW.`,
    `
      .qq.wW.
      .ww....`,
    `
      .qq.qQ.
      .ww.wW.`,
    `
      .ww.qQ.
      ....wW.`,
  ],
  side: [
    `
      .qq.Q...qq.Q.
      .ww.W...ww.W.`,
    `
      qq..QQ.QQ.qq.
      w....W.W...ww`,
    `
      .qq.Q...qq.Q.
      .ww.W...ww.W.`,
    `
      .Q.qq...qq.Q.
      W...ww.ww...W`,
  ],
} as const;

const [WIDTH, HEIGHT] = [19, 14];

function mirrored(sprite: Sprite): Sprite {
  return shaded(sprite.width, sprite.height, (x, y) => inkAt(sprite, sprite.width - 1 - x, y));
}

export function cat(view: View, step: number): Sprite {
  const paws = PAWS[view === 'side' ? view : 'front'][step] ?? '';
  const tail = readSprite(TAILS[step < 2 ? 0 : 1]);
  const layers: Record<View, Layer[]> = {
    down: [
      [mirrored(tail), 16, 5],
      [ROOT, 13, 11],
      [paws, 6, 12],
      [CHEST, 6, 8],
      [FACE, 4, 0],
    ],
    up: [
      [tail, 0, 5],
      [ROOT, 3, 11],
      [paws, 6, 12],
      [RUMP, 6, 8],
      [NAPE, 4, 0],
    ],
    side: [
      [tail, 1, 2],
      [paws, 2, 12],
      [FLANK, 3, 8],
      [FACE, 7, step % 2],
    ],
  };
  return outlined(layered(WIDTH, HEIGHT, ...layers[view]));
}
