import type { Point } from '@pocket-arcade/core';
import { drawSprite, type Context } from '@pocket-arcade/stage';
import { LAMPLIGHT, glow } from '../art/props.ts';
import { DUSK, drained, shocked } from '../palette.ts';
import type { Scene } from './layer.ts';

/** Rings of lamplight about a place. */
export function paintLight(context: Context, { x, y }: Point, sizes: readonly number[], drain = 0): void {
  for (const size of sizes) drawSprite(context, glow(size), shocked(DUSK, drain), x - size / 2, y - size / 2);
}

/** The light round keys, and round the lantern that is lit. */
export function paintGlows({ context, shown, moment }: Scene): void {
  for (const { kind, transform, state } of shown) {
    if (kind !== 'key' && (kind !== 'checkpoint' || state?.mode !== 'lit')) continue;
    for (const size of LAMPLIGHT)
      drawSprite(
        context,
        glow(size),
        drained(DUSK, moment.drain),
        transform.x - size / 2,
        transform.y - size / 2,
      );
  }
}
