import { PLACES, type Place } from '@pocket-arcade/core/outer-experience';
import { Button, ICONS, PrimaryButton, createPen } from '@pocket-arcade/stage';
import { useEffect, useRef, type ReactElement } from 'react';
import { Lettering } from '../art/lettering.ts';
import { useLogbook } from '../screens/logbook.ts';
import { owned } from '../parts.ts';
import type { Props } from '../screens.tsx';
import { savePoster } from './poster.ts';
import { RECORD, inlayAt, recordSteps } from './record.ts';

/** On a smaller record the names would be under 12 px. */
const NAMED_PIXELS = 318;
const MOST_PIXELS = 1000;

/** Paints the record on a canvas, a part a task, until the function that it gives is called. */
function engrave(canvas: HTMLCanvasElement, visited: readonly Place[], names: string[]): () => void {
  const pixels = Math.min(MOST_PIXELS, Math.round(canvas.offsetWidth * Math.max(devicePixelRatio, 1.5)));
  const context = Object.assign(canvas, { width: pixels, height: pixels }).getContext('2d');
  if (!context) return () => {};
  context.setTransform(pixels / RECORD, 0, 0, pixels / RECORD, pixels / 2, pixels / 2);
  const steps = recordSteps(createPen(context), {
    visited,
    nameOf: canvas.offsetWidth < NAMED_PIXELS ? undefined : (place) => names[PLACES.indexOf(place)] ?? '',
    font: getComputedStyle(canvas).fontFamily,
  });
  const timers = steps.map((step) => setTimeout(step));
  return () => {
    for (const timer of timers) clearTimeout(timer);
    canvas.width = canvas.height = 0;
  };
}

function stop(event: Event): void {
  event.stopPropagation();
}

/** A press on the record is no tap on the sky behind it. The stage would hear it before React does. */
function keepPresses(element: HTMLElement | null): void {
  element?.addEventListener('pointerdown', stop);
}

/** The golden record. It is given when every place has been visited, and shows what is left until then. */
export function Keepsake(props: Props): ReactElement {
  const { owner, tall, t, send, showWork } = props;
  const [{ visited }, write] = useLogbook(props);
  const canvas = useRef<HTMLCanvasElement>(null);
  const figures = { count: visited.length, total: PLACES.length };
  const heading = t(figures.count === figures.total ? 'complete' : 'record');
  const names = PLACES.map((place) => t(place)).join('\n');
  const { Crew, Patch, Tracks } = owned.get() ?? {};

  useEffect(
    () => (canvas.current ? engrave(canvas.current, visited, names.split('\n')) : undefined),
    [visited, names, tall],
  );

  function save(): void {
    if (!canvas.current) return;
    const engraving = {
      visited,
      nameOf: (place: Place): string => t(place),
      font: getComputedStyle(canvas.current).fontFamily,
    };
    const credit = owner ? [`${t('missionBy')} ${owner.name}`] : [];
    void savePoster(canvas.current.ownerDocument, engraving, heading, [
      `${t('tally', figures)} ${t('visited')}`,
      ...credit,
    ]);
  }

  function flyTo(place: Place): void {
    write({ panel: null });
    send({ type: 'flyTo', place });
  }

  return (
    <div className="keepsake" role="group" aria-label={heading} ref={keepPresses}>
      <div className="record">
        <canvas ref={canvas} aria-hidden />
        {owner && Patch && <Patch owner={owner} />}
        {PLACES.map((place, index) => {
          const { x, y } = inlayAt(index);
          return (
            <Button
              key={place}
              className="inlay"
              aria-label={t(visited.includes(place) ? 'revisit' : 'flyTo', { name: t(place) })}
              title={t(place)}
              style={{ left: `${50 + (100 * x) / RECORD}%`, top: `${50 + (100 * y) / RECORD}%` }}
              onPress={() => flyTo(place)}
            />
          );
        })}
      </div>
      <div className="sleeve">
        <p className="name" role="status">
          <Lettering key={heading} text={heading} />
        </p>
        <p className="count">
          <b>{t('tally', figures)}</b> <span>{t('visited')}</span>
        </p>
        {owner && Crew && <Crew owner={owner} t={t} />}
        {owner && Tracks && <Tracks owner={owner} showWork={showWork} />}
        <div className="pa-row">
          <PrimaryButton icon={ICONS.play} onPress={() => write({ panel: null })}>
            {t('flyOn')}
          </PrimaryButton>
          <Button onPress={save}>{t('keep')}</Button>
        </div>
      </div>
    </div>
  );
}
