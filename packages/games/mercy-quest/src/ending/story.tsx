import { pagesOf } from '@pocket-arcade/adventure';
import { Button } from '@pocket-arcade/stage';
import { useEffect, useState, type ReactElement } from 'react';

const LEAST_MILLISECONDS = 2000;
const MILLISECONDS_A_LETTER = 65;

/** An ending's words, a caption at a time. It stops on the last, and a press turns the page. */
export function Story({ text }: { text: string }): ReactElement {
  const [page, turnTo] = useState(0);
  const pages = pagesOf(text);
  const shown = pages[page] ?? '';
  const isLast = page >= pages.length - 1;

  useEffect(() => {
    if (isLast) return undefined;
    const timer = setTimeout(
      () => turnTo(page + 1),
      LEAST_MILLISECONDS + shown.length * MILLISECONDS_A_LETTER,
    );
    return () => clearTimeout(timer);
  }, [page, isLast, shown]);

  return (
    <Button className="story" aria-label={text} onPress={() => turnTo(isLast ? 0 : page + 1)}>
      <span key={page} className="words">
        {shown}
      </span>
      <span className="pips">
        {pages.map((_, place) => (
          <i key={place} data-read={place <= page} />
        ))}
      </span>
    </Button>
  );
}
