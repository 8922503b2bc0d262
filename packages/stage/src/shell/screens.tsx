import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { part, type Part } from '../part.ts';
import type { TitleText } from '../text.ts';
import { playedOf, type SlotProps } from '../title.ts';
import { Button, PlayButton, PrimaryButton } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';
import { OwnerPart } from './owner-part.tsx';

export const PRESSED: Part<typeof import('./pressed/pressed.ts')> = part(
  () => import('./pressed/pressed.ts'),
);

type Slot = SlotProps<Types, TitleText>;

/** Leaves the scene in view, under one button that gives it to the visitor. */
function PlayScreen({ label }: { label?: string }): ReactElement {
  const { session } = useShell();
  // A click anywhere is a shortcut for the button, which the keyboard can reach.
  return (
    <div className="pa-screen pa-demo" role="presentation" onClick={session.start}>
      <PlayButton>{label}</PlayButton>
      <OwnerPart name="Badge" />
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

/** The score as text that can always be read. */
export function Status(): ReactElement {
  const { title, shown, t } = useShell();
  const { Announcer } = PRESSED.get() ?? {};
  const status = title.describe(shown.snapshot, t, shown.options);
  return (
    <>
      <p className="pa-hidden pa-status">{status}</p>
      <p className="pa-hidden" role="status">
        {Announcer && <Announcer status={status} />}
      </p>
    </>
  );
}

/** Whatever covers the scene in the present phase. */
export function PhaseScreen({ slot }: { slot: Slot }): ReactElement | null {
  const { title, shown, t } = useShell();
  const { sheet } = shown;
  const { TopTenSheet } = title.scoring?.screens.get() ?? {};
  const { GiveUpSheet, PauseScreen } = PRESSED.get() ?? {};
  if (sheet?.kind === 'added') return <sheet.Screen />;
  if (sheet?.kind === 'scores' && TopTenSheet) return <TopTenSheet />;
  if (sheet?.kind === 'works' && shown.owner) return <OwnerPart name="WorksSheet" />;
  if (sheet?.kind === 'giveUp' && GiveUpSheet) return <GiveUpSheet request={sheet.request} />;
  if (shown.pilot === 'demo') return <PlayScreen />;
  if (shown.phase === 'paused' && PauseScreen) return <PauseScreen />;
  if (shown.phase === 'paused' && !shown.held) return <PlayScreen label={t('resume')} />;
  if (shown.phase === 'ended') return <EndScreen slot={slot} />;
  if (shown.phase !== 'ready') return null;
  return (
    <div className="pa-screen pa-start">
      <title.Start {...slot} />
      <OwnerPart name="Badge" />
    </div>
  );
}
