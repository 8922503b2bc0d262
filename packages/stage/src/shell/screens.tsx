import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { closeSheet, giveUp } from '../session/sheets.ts';
import type { TitleText } from '../text.ts';
import { playedOf, type SlotProps } from '../title.ts';
import { Button, PlayButton, PrimaryButton } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';
import { OwnerPart } from './owner-part.tsx';

type Slot = SlotProps<Types, TitleText>;

function DemoScreen(): ReactElement {
  const { session } = useShell();
  // A click anywhere is a shortcut for the button, which the keyboard can reach.
  return (
    <div className="pa-screen pa-demo" role="presentation" onClick={session.start}>
      <PlayButton />
      <OwnerPart name="Badge" />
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
            {!title.rules.endless && (
              <Button onPress={() => giveUp(session, 'restart')}>{t('restart')}</Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}

function GiveUpSheet({ request }: { request: 'restart' | 'home' }): ReactElement {
  const { session, t } = useShell();
  return (
    <div className="pa-screen pa-paused">
      <div className="pa-column pa-card" role="group" aria-label={t('giveUp')}>
        <p className="pa-heading">{t('giveUp')}</p>
        <div className="pa-row">
          <Button onPress={session[request]}>{t('yesGiveUp')}</Button>
          <Button className="pa-button pa-primary" onPress={() => closeSheet(session)}>
            {t('keepPlaying')}
          </Button>
        </div>
      </div>
    </div>
  );
}

function EndScreen({ slot }: { slot: Slot }): ReactElement {
  const { title, session, shown, t } = useShell();
  const { End } = playedOf(title);
  const { Signature } = title.scoring?.screens.get() ?? {};
  return (
    <div className="pa-screen pa-veil pa-ended">
      {End && shown.result !== null ? (
        <End {...slot} result={shown.result} />
      ) : (
        <p className="pa-heading">{t(shown.result === null ? 'replayOver' : 'gameOver')}</p>
      )}
      <div className="pa-row pa-after" data-settling={shown.settling || undefined}>
        {Signature && <Signature />}
        <PrimaryButton icon={ICONS.again} onPress={session.restart}>
          {t(shown.pilot === 'replay' ? 'watchAgain' : 'playAgain')}
        </PrimaryButton>
      </div>
      <OwnerPart name="Badge" />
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
  const { sheet } = shown;
  const { TopTenSheet } = title.scoring?.screens.get() ?? {};
  if (sheet?.kind === 'scores' && TopTenSheet) return <TopTenSheet />;
  if (sheet?.kind === 'works' && shown.owner) return <OwnerPart name="WorksSheet" />;
  if (sheet?.kind === 'giveUp') return <GiveUpSheet request={sheet.request} />;
  if (shown.pilot === 'demo') return <DemoScreen />;
  if (shown.phase === 'paused') return <PauseScreen />;
  if (shown.phase === 'ended') return <EndScreen slot={slot} />;
  if (shown.phase !== 'ready') return null;
  return (
    <div className="pa-screen pa-start">
      <title.Start {...slot} />
      <OwnerPart name="Badge" />
    </div>
  );
}
