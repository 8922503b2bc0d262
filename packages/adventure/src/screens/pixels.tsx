import type { Palette, Sprite } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { pathsOf } from '../art/paths.ts';
import { FIGURES } from '../palette.ts';

/** A sprite among the words and buttons. The styles give it its size. */
export function Pixels({ sprite, palette = FIGURES }: { sprite: Sprite; palette?: Palette }): ReactElement {
  return (
    <svg
      className="pixels"
      viewBox={`0 0 ${sprite.width} ${sprite.height}`}
      shapeRendering="crispEdges"
      aria-hidden
    >
      {pathsOf(sprite).map(([ink, path]) => (
        <path key={ink} d={path} fill={palette[ink] ?? 'none'} />
      ))}
    </svg>
  );
}
