// A title's Cast story: a sheet of every pose that its `poses.ts` lists.
import type { Rectangle } from '@pocket-arcade/core';
import { createPen, css, type Pen, type Theme } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';

export interface Pose {
  name: string;
  /** What to show, in the drawing's own units. Without one, the sheet shows all that is painted. */
  area?: Rectangle;
  paint(context: CanvasRenderingContext2D): void;
}

/** A character, or a set of props. */
export interface Group {
  name: string;
  poses: readonly Pose[];
  /** In place of the cast's. */
  zoom?: number;
  /** In place of the cast's. */
  ground?: string;
}

export interface Cast {
  theme: Theme;
  /** Pixel art is painted a pixel to a unit, and enlarged without smoothing. */
  isPixelArt?: boolean;
  /** CSS pixels to a unit. The default is 6 for pixel art, and otherwise 1. */
  zoom?: number;
  /** The CSS background that poses stand on. The default is the theme's. */
  ground?: string;
  groups: readonly Group[];
}

/** A pose that is drawn with the vector kit's pen. */
export function drawn(name: string, draw: (pen: Pen) => void, area?: Rectangle): Pose {
  return { name, area, paint: (context) => draw(createPen(context)) };
}

/** A pose without an area is looked for on a square of this many pixels, with the origin in its middle. */
const SEARCH = 1024;
/** Vector scenes are up to 1,000 units wide, so they are searched at half size. */
const VECTOR_SEARCH_SCALE = 0.5;

function paintOn(canvas: HTMLCanvasElement, pose: Pose, area: Rectangle, scale: number): ImageData {
  canvas.width = Math.ceil(area.width * scale);
  canvas.height = Math.ceil(area.height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no 2D canvas.');
  context.imageSmoothingEnabled = scale !== 1;
  context.scale(scale, scale);
  context.translate(-area.x, -area.y);
  pose.paint(context);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** The box around the pixels that are not clear. A pose must have some. */
function inkedPart({ data, width }: ImageData): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    if (data[4 * pixel + 3] === 0) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  if (right === 0) throw new Error('It paints nothing.');
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function findArea(pose: Pose, isPixelArt: boolean): Rectangle {
  const [scale, margin] = isPixelArt ? [1, 0] : [VECTOR_SEARCH_SCALE, 1];
  const side = SEARCH / scale;
  const square = { x: -side / 2, y: -side / 2, width: side, height: side };
  const { x, y, width, height } = inkedPart(paintOn(document.createElement('canvas'), pose, square, scale));
  return {
    x: square.x + (x - margin) / scale,
    y: square.y + (y - margin) / scale,
    width: (width + 2 * margin) / scale,
    height: (height + 2 * margin) / scale,
  };
}

/** What this throws fails the story, in the catalog and in the tests. */
function show(canvas: HTMLCanvasElement, pose: Pose, zoom: number, isPixelArt: boolean): void {
  try {
    const area = pose.area ?? findArea(pose, isPixelArt);
    const scale = isPixelArt ? 1 : zoom * devicePixelRatio;
    inkedPart(paintOn(canvas, pose, area, scale));
    canvas.style.width = `${(canvas.width * zoom) / scale}px`;
    canvas.style.imageRendering = isPixelArt ? 'pixelated' : 'auto';
  } catch (cause) {
    throw new Error(`The pose "${canvas.ariaLabel}" failed. ${String(cause)}`, { cause });
  }
}

const LOOK = css`
  .story-frame:has(.cast) {
    max-width: 1200px;
  }
  .cast {
    display: flex;
    flex-wrap: wrap;
    gap: 28px 40px;
    padding: clamp(12px, 3vw, 32px);
    border-radius: 12px;
    font:
      13px/1.3 system-ui,
      sans-serif;
    & section {
      max-width: 100%;
    }
    & h2 {
      margin: 0 0 12px;
      padding-bottom: 6px;
      border-bottom: 2px solid;
      font-size: 15px;
      letter-spacing: 0.08em;
      text-transform: uppercase;
    }
    & figure {
      display: grid;
      grid: 1fr auto / minmax(0, 1fr);
      gap: 6px;
      margin: 0;
      text-align: center;
    }
    & canvas {
      max-width: 100%;
    }
    .poses {
      display: flex;
      flex-wrap: wrap;
      gap: 14px 8px;
    }
    .ground {
      display: flex;
      align-items: center;
      justify-content: center;
      padding: 12px;
      border-radius: 8px;
      box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 18%, transparent);
    }
  }
`;

function Sheet({ theme, isPixelArt = false, zoom = isPixelArt ? 6 : 1, ground, groups }: Cast): ReactElement {
  return (
    <div className="cast" style={{ background: theme.background, color: theme.ink }}>
      <style>{LOOK}</style>
      {groups.map((group) => (
        <section key={group.name}>
          <h2 style={{ borderColor: theme.accent }}>{group.name}</h2>
          <div className="poses">
            {group.poses.map((pose, index) => (
              <figure key={index}>
                <div className="ground" style={{ background: group.ground ?? ground }}>
                  <canvas
                    role="img"
                    aria-label={`${group.name}: ${pose.name}`}
                    ref={(canvas) => {
                      if (canvas) show(canvas, pose, group.zoom ?? zoom, isPixelArt);
                    }}
                  />
                </div>
                <figcaption>{pose.name}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

/** For a title's stories: `export const Cast: Story = castStory(CAST)`. */
export function castStory(cast: Cast): { render: () => ReactElement; parameters: object } {
  return { render: () => <Sheet {...cast} />, parameters: { workbench: false } };
}
