import type { Types } from '@pocket-arcade/core';
import type { ReactElement, ReactNode } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import type { Session } from '../session/session.ts';
import { openSheet } from '../session/sheets.ts';
import type { Shown } from '../session/shown.ts';
import { isRenamed, type TitleText } from '../text.ts';
import type { SlotProps } from '../title.ts';
import { Bar, PauseTool } from './bar.tsx';
import { Boundary } from './boundary.tsx';
import { ShellContext, type Shell } from './context.ts';
import { FailedScreen, PhaseScreen, Status } from './screens.tsx';

function slotOf({ title, session, shown, t }: Shell): SlotProps<Types, TitleText> {
  const { phase, snapshot, options, tall, acted, owner } = shown;
  const { send, choose } = session;
  return {
    phase,
    snapshot,
    options,
    tall,
    acted,
    owner,
    t,
    send,
    choose,
    best: shown.standings.scores[0]?.score ?? null,
    renamed: isRenamed(title.text, shown.text),
    showWork: (work) => openSheet(session, { kind: 'works', work }),
  };
}

/** What the shell puts into each part of the cabinet. */
function fill(shell: Shell, isBackdrop: boolean): Record<'scene' | 'screen' | 'bar', ReactNode> {
  const { title, session, shown, t } = shell;
  if (shown.phase === 'failed') return { scene: null, screen: <FailedScreen />, bar: !isBackdrop && <Bar /> };
  if (isBackdrop) return { scene: null, screen: <PauseTool />, bar: null };

  const slot = slotOf(shell);
  const { Ribbon, Offer } = session.runs()?.contest ?? {};
  const steering = shown.phase === 'playing' && shown.pilot === 'person';
  const running = shown.phase === 'playing' || shown.phase === 'paused' || shown.pilot === 'demo';
  const guarded = (children: ReactNode): ReactNode => <Boundary onError={session.fail}>{children}</Boundary>;
  return {
    scene: guarded(
      <>
        {title.Hud && running && !shown.sheet && (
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
    screen: guarded(
      <>
        <PhaseScreen slot={slot} />
        {shown.unsaved && (
          <p className="pa-warning" role="status">
            {t('notStored')}
          </p>
        )}
      </>,
    ),
    bar: guarded(
      <>
        {Ribbon && <Ribbon />}
        <Bar>{steering ? title.Bar && <title.Bar {...slot} /> : Offer && <Offer />}</Bar>
        <Status />
      </>,
    ),
  };
}

export interface PartsProps {
  session: Session<Types>;
  shown: Shown<Types>;
  /** Null on a server and until the game nears the screen, when the parts are empty. */
  cabinet: Cabinet | null;
  isBackdrop: boolean;
  t: Shell['t'];
  instructionsId: string;
}

/** The cabinet's elements, and the screens and the bar in them. */
export function Parts({ session, shown, cabinet, isBackdrop, t, instructionsId }: PartsProps): ReactElement {
  const { title } = session;
  const shell = cabinet && { ...cabinet, title, session, shown, t };
  const parts = shell && (shown.hasRun || shown.phase === 'failed') ? fill(shell, isBackdrop) : null;
  return (
    <ShellContext.Provider value={shell}>
      <div className="pa" data-pilot={shown.pilot} data-device={cabinet ? shown.device : undefined}>
        <div className="pa-stage">
          <div className="pa-picture" aria-hidden />
          <div className="pa-scene">{parts?.scene}</div>
          {parts?.screen}
        </div>
        {parts?.bar}
        <p id={instructionsId} hidden>
          {!isBackdrop && t('instructions')}
        </p>
        <div className="pa-probe" />
      </div>
    </ShellContext.Provider>
  );
}
