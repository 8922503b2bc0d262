import type { ReactElement } from 'react';
import { closeSheet, giveUp } from '../../session/sheets.ts';
import { Button, PrimaryButton } from '../buttons.tsx';
import { useShell } from '../context.ts';
import { ICONS } from '../icons.tsx';

export function PauseScreen(): ReactElement {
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

export function GiveUpSheet({ request }: { request: 'restart' | 'home' }): ReactElement {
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
