import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import type { TitleText } from '../text.ts';
import type { SlotProps } from '../title.ts';
import { Button, PlayButton, PrimaryButton } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';

type Slot = SlotProps<Types, TitleText>;

function DemoScreen(): ReactElement {
  const { session } = useShell();
  // A click anywhere is a shortcut for the button, which the keyboard can reach.
  return (
    <div className="pa-screen pa-demo" role="presentation" onClick={session.start}>
      <PlayButton />
    </div>
  );
}

function PauseScreen(): ReactElement {
  const { title, session, shown, t } = useShell();
  return (
    <div className="pa-screen pa-paused">
      <div className="pa-column pa-card">
        <p className="pa-heading">{t('paused')}</p>
        {!shown.held && (
          <div className="pa-row">
            <PrimaryButton icon={ICONS.play} onPress={session.resume}>
              {t('resume')}
            </PrimaryButton>
            {!title.rules.endless && <Button onPress={session.restart}>{t('restart')}</Button>}
          </div>
        )}
      </div>
    </div>
  );
}

function EndScreen({ slot }: { slot: Slot }): ReactElement {
  const { title, session, shown, t } = useShell();
  const watched = shown.pilot === 'replay';
  return (
    <div className="pa-screen pa-veil pa-ended">
      <div className="pa-row pa-ending">
        <div className="pa-column">
          {title.End && shown.result !== null ? (
            <title.End {...slot} result={shown.result} />
          ) : (
            <p className="pa-heading">{t(shown.result === null ? 'replayOver' : 'gameOver')}</p>
          )}
          {title.scoring && <title.scoring.NameForm />}
          <PrimaryButton icon={ICONS.again} onPress={session.restart}>
            {t(watched ? 'watchAgain' : 'playAgain')}
          </PrimaryButton>
        </div>
        {title.scoring && !watched && shown.standings.scores.length > 1 && <title.scoring.List />}
      </div>
    </div>
  );
}

export function FailedScreen(): ReactElement {
  const { session, shown, t } = useShell();
  return (
    <div className="pa-screen pa-veil">
      <p className="pa-heading">{t('failed')}</p>
      <p className="pa-error" role="alert">
        {shown.error?.message}
      </p>
      <Button onPress={session.restart}>{t('tryAgain')}</Button>
    </div>
  );
}

/** Whatever covers the scene in the present phase. */
export function PhaseScreen({ slot }: { slot: Slot }): ReactElement | null {
  const { title, shown } = useShell();
  if (title.scoring && shown.showingTopTen) return <title.scoring.Screen />;
  if (shown.pilot === 'demo') return <DemoScreen />;
  if (shown.phase === 'paused') return <PauseScreen />;
  if (shown.phase === 'ended') return <EndScreen slot={slot} />;
  if (shown.phase !== 'ready') return null;
  return (
    <div className="pa-screen pa-start">
      <title.Start {...slot} />
    </div>
  );
}
