import type { Work } from '@pocket-arcade/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { resolveTheme } from '../../view/theme.ts';
import { initialsOf } from '../../view/words.ts';
import { useShell } from '../context.ts';

const COVER = { width: 240, height: 160 };
const DENSEST = 2;

/** The title's own cover for a work. It holds pixels only while it is mounted. */
function DrawnCover({ work }: { work: Work }): ReactElement {
  const { title, session, elements } = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return undefined;
    const scale = Math.min(DENSEST, Math.ceil((devicePixelRatio * element.offsetWidth) / COVER.width) || 1);
    // A list opens with a dozen at once, so each has a task of its own.
    const timer = setTimeout(() => {
      Object.assign(element, { width: scale * COVER.width, height: scale * COVER.height });
      context.scale(scale, scale);
      const theme = resolveTheme(elements.probe);
      session.guard(() => title.owned?.get()?.paintCover(context, work, COVER, theme));
    });
    return () => {
      clearTimeout(timer);
      element.width = element.height = 0;
    };
  }, [title, session, elements, work]);
  return <canvas ref={canvas} width={0} height={0} />;
}

/** A work's picture, fetched when it scrolls into view. A cover stands in for one that is missing or broken. */
export function WorkPicture({ work }: { work: Work }): ReactElement {
  const { title } = useShell();
  const box = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  const [broken, setBroken] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? false));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { picture } = work;
  const cover = title.owned ? <DrawnCover work={work} /> : initialsOf(work.title);
  return (
    <span ref={box} className="pa-work-picture" aria-hidden>
      {isSeen &&
        (picture && picture !== broken ? (
          <img src={picture} alt="" decoding="async" draggable={false} onError={() => setBroken(picture)} />
        ) : (
          cover
        ))}
    </span>
  );
}
