import { CLEAR, type Sprite } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { FIGURE } from '../palette.ts';

/** A cross for each pixel. An ink without a colour is worked in that of the text. */
export function Stitches({
  sprite,
  name,
  box,
}: {
  sprite: Sprite;
  name: string;
  box?: string;
}): ReactElement {
  const { width, height, inks } = sprite;
  const threads = new Map<string, string>();
  for (const [at, ink] of inks.entries()) {
    const cross = `M${(at % width) + 0.22} ${Math.floor(at / width) + 0.22}l.56.56m0-.56l-.56.56`;
    if (ink !== CLEAR) threads.set(ink, (threads.get(ink) ?? '') + cross);
  }
  return (
    <svg className={`stitches ${name}`} viewBox={box ?? `0 0 ${width} ${height}`} aria-hidden>
      {[...threads].map(([ink, path]) => (
        <path key={ink} d={path} stroke={FIGURE[ink] ?? 'currentColor'} />
      ))}
    </svg>
  );
}
