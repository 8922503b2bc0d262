import type { Level } from '@pocket-arcade/levels';
import { useMemo, type ReactElement } from 'react';
import { pictureOfLevel } from '../canvas/pictures.ts';

/** Shows a canvas that was drawn elsewhere. It is decoration: what it stands for is named beside it. */
export function Picture({
  source,
  className,
}: {
  source: HTMLCanvasElement;
  className: string;
}): ReactElement {
  function copy(canvas: HTMLCanvasElement | null): void {
    const context = canvas?.getContext('2d');
    context?.clearRect(0, 0, source.width, source.height);
    context?.drawImage(source, 0, 0);
  }
  return <canvas ref={copy} className={className} width={source.width} height={source.height} aria-hidden />;
}

const THUMBNAIL_PIXELS = 480;

export function Thumbnail({ level }: { level: Level }): ReactElement {
  const source = useMemo(() => pictureOfLevel(level, THUMBNAIL_PIXELS), [level]);
  return <Picture source={source} className="thumbnail" />;
}
