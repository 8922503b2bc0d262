import { CLEAR, makeInSlice, type Sprite } from '@pocket-arcade/stage';

type Paths = [ink: string, path: string][];

const known = new WeakMap<Sprite, Paths>();

function trace({ width, inks }: Sprite): Paths {
  const paths = new Map<string, string>();
  let length = 0;
  for (const [index, ink] of inks.entries()) {
    const right = (index % width) + 1;
    length += 1;
    if (right < width && inks[index + 1] === ink) continue;
    const run = `M${right - length} ${Math.floor(index / width)}h${length}v1h-${length}z`;
    if (ink !== CLEAR) paths.set(ink, (paths.get(ink) ?? '') + run);
    length = 0;
  }
  return [...paths];
}

/** A sprite as an SVG path for each ink, with a box for each run of dots. It is traced once. */
export function pathsOf(sprite: Sprite): Paths {
  const paths = known.get(sprite) ?? makeInSlice(() => trace(sprite));
  known.set(sprite, paths);
  return paths;
}
