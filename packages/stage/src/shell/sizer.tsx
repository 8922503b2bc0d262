import type { ReactElement } from 'react';
import type { Title } from '../title.ts';
import type { Types } from '@pocket-arcade/core';
import { BAR_PIXELS } from '../cabinet/styles.ts';

/**
 * Holds the game's place with attributes alone, as a server's HTML may carry no style under a
 * strict CSP. The pictures are the scene, the bar, and a very wide sliver that makes the game
 * fill a flex or grid container too.
 */
export function Sizer({ size, colour }: { size: Title<Types>['size']; colour: string }): ReactElement {
  const width = size.widestPixels ? `min(100%, ${size.widestPixels}px)` : '100%';
  const fill = <rect width="100%" height="100%" fill={colour} />;
  return (
    <>
      <svg aria-hidden display="block" width={width} viewBox={`0 0 ${size.width} ${size.height}`}>
        {fill}
      </svg>
      <svg aria-hidden display="block" width={width} height={BAR_PIXELS - 1}>
        {fill}
      </svg>
      <svg aria-hidden display="block" width="100%" height={1} viewBox="0 0 4000 1" />
    </>
  );
}
