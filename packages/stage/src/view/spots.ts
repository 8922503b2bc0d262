// The places in a picture where a press opens a host's work.
import type { Point, Rectangle, Size, Types, Work } from '@pocket-arcade/core';
import type { Surface } from './view.ts';

/**
 * Says where a work is in this frame's picture, or the owner themself for none, so that a press there opens
 * its card. That works only at rest, unless `inPlay` says that no press there could be meant for the game.
 */
export type Spot = (work: Work | undefined, area: Rectangle, inPlay?: boolean) => void;

interface Spotted {
  work: Work | undefined;
  area: Rectangle;
  inPlay: boolean;
}

export function createSpots<T extends Types>(surface: Surface<T>, scene: Size): Spot {
  const { signal } = surface;
  const stage = surface.element.parentElement ?? surface.element;
  let spots: Spotted[] = [];
  let spottedAt = 0;
  let pressed: Spotted | undefined;

  function spotAt({ target, clientX, clientY }: MouseEvent): Spotted | undefined {
    const box = stage.querySelector('.pa-scene')?.getBoundingClientRect();
    const isCovered = (target as Element).closest('a, button, input, .pa-card, .pa-owner, .pa-top-ten');
    if (!box || isCovered || spottedAt !== surface.frames()) return undefined;
    const point: Point = {
      x: ((clientX - box.x) / box.width) * scene.width,
      y: ((clientY - box.y) / box.height) * scene.height,
    };
    const isPlaying =
      surface.phase() === 'playing' || surface.pilot() === 'demo' || stage.querySelector('[data-settling]');
    return spots.findLast(
      ({ area: { x, y, width, height }, inPlay }) =>
        (inPlay || !isPlaying) &&
        point.x >= x &&
        point.x <= x + width &&
        point.y >= y &&
        point.y <= y + height,
    );
  }

  stage.addEventListener('pointermove', (event) => (stage.style.cursor = spotAt(event) ? 'pointer' : ''), {
    signal,
  });
  stage.addEventListener('pointerdown', (event) => (pressed = spotAt(event)), { signal });
  stage.addEventListener('click', (event) => pressed && spotAt(event) && surface.showWork(pressed.work), {
    signal,
  });
  return (work, area, inPlay = false) => {
    if (spottedAt !== surface.frames()) spots = [];
    spottedAt = surface.frames();
    spots.push({ work, area, inPlay });
  };
}
