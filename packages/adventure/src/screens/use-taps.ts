import type { Point } from '@pocket-arcade/core';
import { useEffect } from 'react';
import { goalAt, targetAt } from '../story/goals.ts';
import { guideOf } from '../story/guide.ts';
import { walkTo } from '../story/walk.ts';
import { useStory } from './use-story.ts';

/** A pointer that strays further than this is dragging the stick. */
const TAP_PIXELS = 10;

/** A tap or a click on the room walks there, or to whoever is there. In a conversation it turns the page. */
export function useTaps(): void {
  const { session, elements, state } = useStory();

  useEffect(() => {
    const { stage } = elements;
    const life = new AbortController();
    const early = { signal: life.signal, capture: true };
    let landed: PointerEvent | undefined;
    let wasTalking = false;

    function placeOf({ clientX, clientY, target }: PointerEvent): Point | undefined {
      const { sight } = guideOf(state);
      if (!sight || (target as Element).closest('a, button')) return undefined;
      const { whole, frame } = sight;
      const box = stage.getBoundingClientRect();
      const x = whole.x + ((clientX - box.x) / box.width) * whole.width;
      const y = whole.y + ((clientY - box.y) / box.height) * whole.height;
      const isInFrame =
        x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
      return isInFrame ? { x, y } : undefined;
    }

    function onDown(event: PointerEvent): void {
      landed = event.button === 0 && !(event.target as Element).closest('a, button') ? event : undefined;
      wasTalking = state.talk !== null;
    }

    function onMove(event: PointerEvent): void {
      if (landed && Math.hypot(event.clientX - landed.clientX, event.clientY - landed.clientY) > TAP_PIXELS)
        landed = undefined;
      const place = event.pointerType === 'mouse' && !state.talk && placeOf(event);
      stage.toggleAttribute('data-pointing', Boolean(place && targetAt(state, place)));
    }

    function onUp(event: PointerEvent): void {
      const isTap = landed?.pointerId === event.pointerId && wasTalking === (state.talk !== null);
      const place = isTap && placeOf(event);
      landed = undefined;
      // A work's card is there to be looked at and scrolled, so only a tap beside it closes it.
      if (isTap && state.talk && !(event.target as Element).closest('[data-work="true"]'))
        session.send({ type: 'next' });
      else if (place && !state.talk) walkTo(state, goalAt(state, place), session.input);
    }

    stage.addEventListener('pointerdown', onDown, early);
    stage.addEventListener('pointermove', onMove, early);
    stage.addEventListener('pointerup', onUp, early);
    return () => {
      life.abort();
      stage.removeAttribute('data-pointing');
    };
  }, [session, elements, state]);
}
