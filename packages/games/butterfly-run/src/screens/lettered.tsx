import type { Palette, Sprite } from '@pocket-arcade/stage';
import { useMemo, type ReactElement } from 'react';
import { pathsOf } from '../art/lettering.ts';
import { LETTERS } from '../palette.ts';

export function Drawn({ sprite, palette }: { sprite: Sprite; palette: Palette }): ReactElement {
  const paths = useMemo(() => Object.entries(pathsOf(sprite)), [sprite]);
  return (
    <svg viewBox={`0 0 ${sprite.width} ${sprite.height}`} shapeRendering="crispEdges" aria-hidden="true">
      {paths.map(([ink, path]) => (
        <path key={ink} fill={palette[ink]} d={path} />
      ))}
    </svg>
  );
}

interface LetteredProps {
  words: string;
  /** Whether the words are our own, which are drawn. A host's are set in type. */
  isOurs: boolean;
  sprite: Sprite | null;
}

export function Lettered({ words, isOurs, sprite }: LetteredProps): ReactElement {
  return (
    <p className="pa-heading lettered edged">
      {isOurs && sprite && <Drawn sprite={sprite} palette={LETTERS} />}
      <span className={isOurs ? 'pa-hidden' : undefined}>{words}</span>
    </p>
  );
}
