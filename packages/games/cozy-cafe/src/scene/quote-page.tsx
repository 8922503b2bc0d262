import type { Quote } from '@pocket-arcade/core/cozy-cafe';
import { Button } from '@pocket-arcade/stage';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { fillsSpread } from '../wording.ts';

type Fit = 'page' | 'spread' | 'scroll';

/** Type sizes in CSS pixels. The largest is a share of the scene's width. */
const TYPE = { largestShare: 0.037, least: 12, scrolling: 13, shrink: 0.96 } as const;
/** Reading on keeps a line or two in view. */
const SCROLL_SHARE = 0.8;

/** Sets a quote as large as fits its place in the book, or else to scroll. */
function fit(sheet: HTMLElement, words: HTMLElement, place: Fit, sceneWidth: number): Fit {
  const fitsAt = (size: number): boolean => {
    words.style.fontSize = `${size}px`;
    return words.scrollHeight <= words.clientHeight && words.scrollWidth <= words.clientWidth;
  };
  // On a large page, small print would look lost long before it became unreadable.
  const smallest = Math.max(TYPE.least, sceneWidth / 64);
  sheet.dataset.fit = place;
  for (let size = Math.max(sceneWidth * TYPE.largestShare, 15); size > smallest; size *= TYPE.shrink)
    if (fitsAt(size)) return place;
  if (fitsAt(smallest)) return place;
  sheet.dataset.fit = 'scroll';
  fitsAt(Math.max(TYPE.scrolling, sceneWidth / 52));
  return 'scroll';
}

export function QuotePage({
  text,
  author,
  tall,
  readOn,
}: Quote & { tall: boolean; readOn: string }): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  const words = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);

  useLayoutEffect(() => {
    const scene = sheet.current?.parentElement;
    if (!scene) return undefined;
    const place = !tall && fillsSpread(text) ? 'spread' : 'page';
    const refit = (): void => {
      if (sheet.current && words.current)
        setScrolls(fit(sheet.current, words.current, place, scene.clientWidth) === 'scroll');
    };
    const sizes = new ResizeObserver(refit);
    refit();
    sizes.observe(scene);
    return () => sizes.disconnect();
  }, [text, author, tall]);

  function scrollOn(): void {
    if (!words.current) return;
    const { scrollTop, scrollHeight, clientHeight } = words.current;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    words.current.scrollTop = atEnd ? 0 : scrollTop + clientHeight * SCROLL_SHARE;
  }

  return (
    <div className="sheet" ref={sheet}>
      <div className="words" ref={words} tabIndex={scrolls ? 0 : undefined}>
        <blockquote dir="auto">{text}</blockquote>
        {author && (
          <p className="author" dir="auto">
            {author}
          </p>
        )}
      </div>
      {scrolls && <Button onPress={scrollOn}>{readOn}</Button>}
    </div>
  );
}
