import { QUEST_FORMAT } from '@pocket-arcade/core';
import type { Level } from '@pocket-arcade/levels';
import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import { MARKS } from '../canvas/colours.ts';
import { pictureOfLevel } from '../canvas/pictures.ts';
import { boardOf } from '../document/board-of.ts';
import { roomArea } from '../document/quest-board.ts';

/** Shows a canvas that was drawn elsewhere. It is decoration: what it stands for is named beside it. */
export function Picture({
  source,
  className,
}: {
  source: HTMLCanvasElement;
  className: string;
}): ReactElement {
  const copy = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      const context = canvas?.getContext('2d');
      context?.clearRect(0, 0, source.width, source.height);
      context?.drawImage(source, 0, 0);
    },
    [source],
  );
  return <canvas ref={copy} className={className} width={source.width} height={source.height} aria-hidden />;
}

const THUMBNAIL_PIXELS = 480;

function outlineRooms(picture: HTMLCanvasElement, level: Level): HTMLCanvasElement {
  const context = picture.getContext('2d');
  if (!context || level.format !== QUEST_FORMAT) return picture;
  const { bounds } = boardOf(level);
  const zoom = picture.width / bounds.width;
  context.scale(zoom, zoom);
  context.translate(-bounds.x, -bounds.y);
  context.strokeStyle = MARKS.light;
  context.lineWidth = Math.max(bounds.width, bounds.height) / 120;
  for (const { x, y, width, height } of level.rooms.map(({ at }) => roomArea(level, at)))
    context.strokeRect(x, y, width, height);
  return picture;
}

interface Look {
  outlinesRooms?: boolean;
}

export function Thumbnail({ level, outlinesRooms }: Look & { level: Level }): ReactElement {
  const source = useMemo(() => {
    const picture = pictureOfLevel(level, THUMBNAIL_PIXELS);
    return outlinesRooms ? outlineRooms(picture, level) : picture;
  }, [level, outlinesRooms]);
  const isEnlarged = Math.max(source.width, source.height) < THUMBNAIL_PIXELS / 2;
  return <Picture source={source} className={isEnlarged ? 'thumbnail enlarged' : 'thumbnail'} />;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Lets the page answer between one picture and the next. */
function nextTurn(): Promise<unknown> {
  return (lastTurn = lastTurn.then(() => new Promise((resolve) => setTimeout(resolve))));
}

/** For lists of any length: its level is fetched and drawn once it is in view. A new `key` fetches it again. */
export function LazyThumbnail({
  load,
  ...look
}: Look & { load: () => Promise<Level | null> | Level }): ReactElement {
  const place = useRef<HTMLSpanElement>(null);
  const [level, setLevel] = useState<Level | null>(null);
  const fetchLevel = useEffectEvent(load);
  useEffect(() => {
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const loaded = await fetchLevel();
      await nextTurn();
      setLevel(loaded);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return level ? <Thumbnail level={level} {...look} /> : <span ref={place} className="thumbnail" />;
}
