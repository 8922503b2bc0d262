import type { Point } from '@pocket-arcade/core';
import { homeOf, worldOf } from '@pocket-arcade/core/adventure';
import {
  Button,
  ICONS,
  Icon,
  SHEET_ICONS,
  Tool,
  closeSheet,
  focusQuietly,
  openSheet,
  releaseContext,
} from '@pocket-arcade/stage';
import { useEffect, useLayoutEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { chartOf, paintChart, pinsOf, type Chart } from '../story/chart.ts';
import type { Goal } from '../story/goals.ts';
import { guideOf } from '../story/guide.ts';
import { sightsOf } from '../story/sights.ts';
import { walkTo } from '../story/walk.ts';
import { tellBelongings } from '../story/wording.ts';
import { inWords } from '../words.ts';
import { Hint } from './hint.tsx';
import { useStory } from './use-story.ts';

const MAP_ICON = 'M2.5 5l5-2 5 2 5-2v12l-5 2-5-2-5 2zM7.5 3v12M12.5 5v12';
const SLICE_MILLISECONDS = 8;

function ChartCanvas({ chart }: { chart: Chart }): ReactElement {
  const { session, state } = useStory();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const steps = paintChart(context, state, chart);
    function work(): void {
      const until = performance.now() + SLICE_MILLISECONDS;
      while (performance.now() < until) if (steps.next().done) return;
      timer = setTimeout(() => session.guard(work));
    }
    let timer = setTimeout(() => session.guard(work));
    return () => {
      clearTimeout(timer);
      releaseContext(context);
    };
  }, [session, state, chart]);
  return <canvas ref={canvas} width={0} height={0} />;
}

/** The game goes on when the map is closed, however that is done. */
function useResumingAfter(): void {
  const { session } = useStory();
  useEffect(
    () => () => {
      if (!session.shown.getState().sheet && session.phase() === 'paused') session.resume();
    },
    [session],
  );
}

/** A picture of the world with its landmarks, and in words the same and all that is in the room. */
function MapSheet(): ReactElement {
  const { session, snapshot, level, state, t, send } = useStory();
  const [chart] = useState(() => chartOf(state));
  const [pointed, point] = useState<string>();
  const panel = useRef<HTMLDivElement>(null);
  const { atlas, ids } = worldOf(level);
  const { area, you } = chart;
  useResumingAfter();
  useLayoutEffect(() => {
    const first = panel.current?.querySelector<HTMLElement>('.places button');
    if (first) focusQuietly(first);
  }, []);

  const cells = snapshot.landmarks.map(({ id }) => homeOf(state, ids.get(id) ?? 0));
  const pins = pinsOf(chart, state, cells);
  const places = snapshot.landmarks.map(({ id, name }, place) => {
    const room = atlas.roomAt(...(cells[place] ?? [0, 0]));
    return {
      id,
      spot: pins[place],
      number: place + 1,
      name: inWords(t, name || (room?.name ?? '')) || t('wayOn'),
    };
  });
  const sights = sightsOf(state, t);
  const belongings = tellBelongings(snapshot, t);
  const over = ({ x, y }: Point): CSSProperties => ({
    left: `${(100 * (x - area.x)) / area.width}%`,
    top: `${(100 * (y - area.y)) / area.height}%`,
  });
  const shape: CSSProperties & { '--shape': number } = { '--shape': area.width / area.height };

  function travel(entity: string): void {
    guideOf(state).walk?.stop();
    send({ type: 'travel', entity });
    closeSheet(session);
  }

  function walk(goal: Goal): void {
    walkTo(state, goal, session.input);
    closeSheet(session);
  }

  return (
    <div className="pa-screen pa-paused">
      <div ref={panel} className="atlas" role="group" aria-label={t('map')}>
        <p className="pa-heading" dir="auto">
          {inWords(t, level.name) || t('map')}
        </p>
        <Tool icon={SHEET_ICONS.close} label={t('close')} onPress={() => closeSheet(session)} />
        <div className="chart" style={shape} aria-hidden>
          <ChartCanvas chart={chart} />
          {you && (
            <span className="you" style={over(you)}>
              {t('you')}
            </span>
          )}
          {places.map(
            ({ id, spot, number, name }) =>
              spot && (
                <span
                  key={id}
                  className="pin"
                  style={over(spot)}
                  title={name}
                  data-pointed={id === pointed}
                  onClick={() => travel(id)}
                >
                  {number}
                </span>
              ),
          )}
        </div>
        <div
          className="places pa-scroller"
          onFocus={({ target }) => target.scrollIntoView({ block: 'nearest' })}
        >
          {places.length > 0 && <p>{t('goTo')}</p>}
          {places.map(({ id, spot, number, name }) => (
            <Button
              key={id}
              className="answer"
              onPress={() => travel(id)}
              onFocus={() => point(id)}
              onPointerEnter={() => point(id)}
            >
              {spot ? (
                <span className="pin" aria-hidden>
                  {number}
                </span>
              ) : (
                <Icon path={ICONS.home} />
              )}
              <span dir="auto">{name}</span>
            </Button>
          ))}
          {sights.length > 0 && <p>{t('around')}</p>}
          {sights.map(({ label, goal }, place) => (
            <Button
              key={place}
              className="answer"
              onPress={() => walk(goal)}
              onFocus={() => point(undefined)}
            >
              <Icon path={SHEET_ICONS.next} />
              <span dir="auto">{label}</span>
            </Button>
          ))}
          {belongings && <p dir="auto">{belongings}</p>}
        </div>
      </div>
    </div>
  );
}

/** For a `Bar`. Its key opens the map or, in a conversation, asks for the page's picture and then follows its link. */
export function MapButton(): ReactElement {
  const { session, elements, snapshot, state, t } = useStory();
  const openMap = (): void => openSheet(session, { kind: 'added', Screen: MapSheet });

  useEffect(() => {
    const guide = guideOf(state);
    guide.onMapKey = () =>
      state.talk ? elements.stage.querySelector<HTMLElement>('.talk :is(.ask, a)')?.click() : openMap();
    return () => (guide.onMapKey = undefined);
  });

  return (
    <Button className="map-button" disabled={snapshot.talk !== null} onPress={openMap}>
      <Icon path={MAP_ICON} />
      {t('map')}
      <Hint of="map" />
    </Button>
  );
}
