import type { Types } from '@pocket-arcade/core';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import type { Mounted } from '../session/mount.ts';
import type { ArcadeState } from '../store.ts';
import { createTranslate, type TitleText } from '../text.ts';
import type { SlotProps, Title } from '../title.ts';
import { Announcer } from './announcer.tsx';
import { Bar } from './bar.tsx';
import { Boundary } from './boundary.tsx';
import { ShellContext, type Shell } from './context.ts';
import { FailedScreen, Screen } from './screens.tsx';

function slotOf({ mounted, state, ui, t }: Shell): SlotProps<Types, TitleText> {
  const { phase, snapshot, options, send } = state;
  const best = ui.standings.scores[0]?.score ?? null;
  const choose = (choices: object): void => mounted.withGame(({ session }) => session.choose(choices));
  return { phase, snapshot, options, best, t, send, choose };
}

/** What the shell puts into each part of the cabinet. */
function fill(shell: Shell): Record<'scene' | 'screen' | 'bar', ReactNode> {
  const { title, mounted, state } = shell;
  if (state.phase === 'failed') return { scene: null, screen: <FailedScreen />, bar: <Bar /> };

  const slot = slotOf(shell);
  const steering = state.phase === 'playing' && state.pilot === 'person';
  const running = state.phase === 'playing' || state.phase === 'paused' || state.pilot === 'demo';
  const guarded = (children: ReactNode): ReactNode => <Boundary onError={mounted.fail}>{children}</Boundary>;
  return {
    scene: guarded(
      <>
        {title.Hud && running && (
          <div className="pa-layer" aria-hidden>
            <title.Hud {...slot} />
          </div>
        )}
        {title.Overlay && steering && (
          <div className="pa-layer">
            <title.Overlay {...slot} />
          </div>
        )}
      </>,
    ),
    screen: guarded(<Screen slot={slot} />),
    bar: guarded(
      <>
        <Bar>{title.Bar && steering && <title.Bar {...slot} />}</Bar>
        <Announcer />
      </>,
    ),
  };
}

export interface CabinetProps {
  title: Title<Types>;
  /** Null on a server and until the game is mounted, when the cabinet is only empty elements. */
  mounted: Mounted<Types> | null;
  state: ArcadeState<Types>;
  instructionsId: string;
}

const NO_UI = { subscribe: () => () => {}, getState: () => null };

export function Cabinet({ title, mounted, state, instructionsId }: CabinetProps): ReactElement {
  const { subscribe, getState } = mounted?.ui ?? NO_UI;
  const ui = useSyncExternalStore(subscribe, getState, NO_UI.getState);
  const t = createTranslate(title.text, ui?.text);
  const shell = mounted && ui && { title, mounted, state, ui, t };
  const parts = shell && fill(shell);
  return (
    <ShellContext.Provider value={shell}>
      <div className="pa" data-pilot={state.pilot} data-device={ui?.device}>
        <div className="pa-stage">
          <div className="pa-picture" aria-hidden />
          <div className="pa-scene">{parts?.scene}</div>
          {parts?.screen}
        </div>
        {parts?.bar}
        <p id={instructionsId} hidden>
          {t('instructions')}
        </p>
        <div className="pa-probe" />
      </div>
    </ShellContext.Provider>
  );
}
