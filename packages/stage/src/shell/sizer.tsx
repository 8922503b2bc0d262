import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { BAR_PIXELS } from '../cabinet/styles.ts';
import type { Title } from '../title.ts';
import type { Theme } from '../view/theme.ts';
import { sceneWidth, tallStrip } from './shape.ts';

/** The shape of a backdrop whose box has no height of its own. */
const HEADER_SHAPE = '0 0 3 1';
/** About how wide a bold letter is, for its size. */
const LETTER_WIDTH = 0.62;

interface SizerProps {
  size: Title<Types>['size'];
  tall: Title<Types>['tall'];
  theme: Theme;
  /** Null for a backdrop, which has no words and no bar. */
  name: string | null;
}

/**
 * Holds the game's place, with its name and colours, by attributes alone: a server's HTML may carry no
 * style under a strict CSP. The pictures are the scene, the bar, and a very wide sliver that makes the
 * game fill a flex or grid container too.
 */
export function Sizer({ size, tall, theme, name }: SizerProps): ReactElement {
  // It overshoots, so that no seam shows where a height is a fraction of a pixel.
  const fill = <rect y="-1%" width="100%" height="102%" fill={theme.background} />;
  if (name === null) {
    return (
      <svg
        aria-hidden
        display="block"
        width="100%"
        height="100%"
        viewBox={HEADER_SHAPE}
        preserveAspectRatio="none"
      >
        {fill}
      </svg>
    );
  }
  const { width, height } = size;
  const widest = sceneWidth(size);
  const strip = tall && tallStrip(size, tall);
  const fontSize = Math.round(Math.min(width / 11, (0.8 * width) / (LETTER_WIDTH * name.length)));
  return (
    <>
      <svg aria-hidden display="block" width={widest} viewBox={`0 0 ${width} ${height}`}>
        {fill}
        <text
          x="50%"
          y="50%"
          textAnchor="middle"
          fontFamily="system-ui"
          fontWeight={700}
          fontSize={fontSize}
          fill={theme.ink}
        >
          {name}
        </text>
        <rect
          x="45%"
          y={height / 2 + 0.6 * fontSize}
          width="10%"
          height={fontSize / 6}
          rx={fontSize / 12}
          fill={theme.accent}
        />
      </svg>
      {strip && (
        <svg aria-hidden display="block" width={strip.width} viewBox={`0 0 ${width} ${strip.depth}`}>
          {fill}
        </svg>
      )}
      <svg aria-hidden display="block" width={widest} height={BAR_PIXELS - 1}>
        {fill}
      </svg>
      <svg aria-hidden display="block" width="100%" height={1} viewBox="0 0 4000 1" />
    </>
  );
}
