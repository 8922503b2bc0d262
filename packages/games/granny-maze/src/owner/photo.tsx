import type { Work } from '@pocket-arcade/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { paintCover } from './cover.ts';

const COVER = { width: 240, height: 160 } as const;

function Quilt({ title }: Work): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return undefined;
    Object.assign(element, COVER);
    paintCover(context, { title }, COVER, { font: getComputedStyle(element).fontFamily });
    return () => void Object.assign(element, { width: 0, height: 0 });
  }, [title]);
  return <canvas ref={canvas} width={0} height={0} />;
}

/** A picture, or a quilt block in place of one that is missing or broken. */
export function Photo({ title, picture }: Work): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="photo" aria-hidden>
      {picture && picture !== broken ? (
        <img src={picture} alt="" draggable={false} onError={() => setBroken(picture)} />
      ) : (
        <Quilt title={title} />
      )}
    </span>
  );
}
