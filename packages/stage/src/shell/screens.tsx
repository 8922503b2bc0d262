import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import type { TitleText } from '../text.ts';
import type { SlotProps } from '../title.ts';
import { Button, PlayButton, PrimaryButton } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';

type Slot = SlotProps<Types, TitleText>;

function DemoScreen(): ReactElement {
  const { state } = useShell();
  // A click anywhere is a shortcut for the button, which the keyboard can reach.
  return (
    <div className="pa-screen pa-demo" role="presentation" onClick={state.start}>
      <PlayButton />
    </div>
  );
}

function PauseScreen(): ReactElement {
  const { title, state, ui, t } = useShell();
  return (
    <div className="pa-screen pa-paused">
      <div className="pa-column pa-card">
        <p className="pa-heading">{t('paused')}</p>
        {!ui.held && (
          <div className="pa-row">
            <PrimaryButton icon={ICONS.play} onPress={state.resume}>
              {t('resume')}
            </PrimaryButton>
            {title.End && <Button onPress={state.restart}>{t('restart')}</Button>}
          </div>
        )}
      </div>
    </div>
  );
}

function EndScreen({ slot }: { slot: Slot }): ReactElement {
  const { title, state, ui, t } = useShell();
  const watched = state.pilot === 'replay';
  return (
    <div className="pa-screen pa-veil pa-ended">
      <div className="pa-row pa-ending">
        <div className="pa-column">
          {title.End && state.result !== null ? (
            <title.End {...slot} result={state.result} />
          ) : (
            <p className="pa-heading">{t('replayOver')}</p>
          )}
          {title.scoring && <title.scoring.NameForm />}
          <PrimaryButton icon={ICONS.again} onPress={state.restart}>
            {t(watched ? 'watchAgain' : 'playAgain')}
          </PrimaryButton>
        </div>
        {title.scoring && !watched && ui.standings.scores.length > 1 && <title.scoring.List />}
      </div>
    </div>
  );
}

export function FailedScreen(): ReactElement {
  const { state, t } = useShell();
  return (
    <div className="pa-screen pa-veil">
      <p className="pa-heading">{t('failed')}</p>
      <p className="pa-error" role="alert">
        {state.error?.message}
      </p>
      <Button onPress={state.restart}>{t('tryAgain')}</Button>
    </div>
  );
}

/** Whatever covers the scene in the present phase. */
export function Screen({ slot }: { slot: Slot }): ReactElement | null {
  const { title, state, ui } = useShell();
  if (title.scoring && ui.showingTopTen) return <title.scoring.Screen />;
  if (state.pilot === 'demo') return <DemoScreen />;
  if (state.phase === 'paused') return <PauseScreen />;
  if (state.phase === 'ended') return <EndScreen slot={slot} />;
  if (state.phase !== 'ready') return null;
  return (
    <div className="pa-screen pa-start">
      <title.Start {...slot} />
    </div>
  );
}
