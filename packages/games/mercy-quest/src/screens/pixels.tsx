import { CLEAR, type Palette, type Sprite } from '@pocket-arcade/stage';
import { useMemo, type ReactElement } from 'react';
import { FIGURES } from '../palette.ts';

function pathsOf({ width, inks }: Sprite): [ink: string, path: string][] {
  const paths = new Map<string, string>();
  for (const [index, ink] of inks.entries())
    if (ink !== CLEAR)
      paths.set(ink, `${paths.get(ink) ?? ''}M${index % width} ${Math.floor(index / width)}h1v1h-1z`);
  return [...paths];
}

/** A sprite among the words and buttons. The styles give it its size. */
export function Pixels({ sprite, palette = FIGURES }: { sprite: Sprite; palette?: Palette }): ReactElement {
  const paths = useMemo(() => pathsOf(sprite), [sprite]);
  return (
    <svg
      className="pixels"
      viewBox={`0 0 ${sprite.width} ${sprite.height}`}
      shapeRendering="crispEdges"
      aria-hidden
    >
      {paths.map(([ink, path]) => (
        <path key={ink} d={path} fill={palette[ink] ?? 'none'} />
      ))}
    </svg>
  );
}
