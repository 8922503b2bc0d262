import { createRandom } from '@pocket-arcade/core';
import { SCENE } from '@pocket-arcade/core/outer-experience';
import { JUPITER_BANDS, RED_SPOT, THEME, type Ramp } from '../palette.ts';

let stills = 0;

function shape(name: string, attributes: Record<string, string | number>, ...children: Element[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

function stops(ramp: Ramp): Element[] {
  return ramp.map(([place, colour]) => shape('stop', { offset: `${place}%`, 'stop-color': colour }));
}

/** Jupiter as the flight opens on it, drawn without WebGL. */
export function createStill(): Element {
  const id = `pa-still-${stills++}`;
  const urlOf = (name: string): string => `url(#${id}${name})`;
  const { background, ink } = THEME;
  const random = createRandom(5);
  const stars = (count: number, width: number): Element => {
    const dots = Array.from(
      { length: count },
      () => `M${random.integer(0, 720)} ${random.integer(0, 480)}h0`,
    );
    const look = { stroke: ink, 'stroke-width': width, 'stroke-linecap': 'round', opacity: width / 2 };
    return shape('path', { d: dots.join(''), ...look });
  };
  const globe = (cx: number, cy: number, r: number, surface: Element): Element =>
    shape(
      'g',
      {
        transform: `translate(${cx} ${cy}) rotate(-9) scale(${r / 200})`,
        'clip-path': 'circle(200px at 0 0) view-box',
      },
      surface,
      shape('circle', { r: 202, fill: urlOf('night') }),
    );
  const moon = (): Element => shape('circle', { r: 200, fill: THEME.accent });

  return shape(
    'svg',
    { viewBox: `0 0 ${SCENE.width} ${SCENE.height}` },
    // The ramp runs past the disc, as the poles are foreshortened.
    shape('linearGradient', { id: `${id}bands`, x2: 0, y1: 1.2, y2: -0.2 }, ...stops(JUPITER_BANDS)),
    shape(
      'radialGradient',
      { id: `${id}night`, cx: 0.24, cy: 0.48, r: 0.68 },
      ...stops([
        [30, `${background}00`],
        [68, `${background}66`],
        [100, `${background}fd`],
      ]),
    ),
    shape(
      'radialGradient',
      { id: `${id}spot` },
      ...stops([
        [45, RED_SPOT],
        [66, `${RED_SPOT}dd`],
        [78, ink],
        [100, `${ink}00`],
      ]),
    ),
    shape(
      'filter',
      { id: `${id}wind` },
      shape('feTurbulence', { type: 'fractalNoise', baseFrequency: '.022 .06', numOctaves: 4 }),
      shape('feDisplacementMap', { in: 'SourceGraphic', scale: 18, yChannelSelector: 'A' }),
    ),
    stars(300, 1.2),
    stars(30, 2),
    globe(207, 281, 8, moon()),
    globe(
      478,
      240,
      196,
      shape(
        'g',
        { filter: urlOf('wind') },
        shape('circle', { r: 215, fill: urlOf('bands') }),
        shape('ellipse', { cx: -70, cy: 72, rx: 52, ry: 30, fill: urlOf('spot') }),
      ),
    ),
    globe(168, 317, 22, moon()),
  );
}
