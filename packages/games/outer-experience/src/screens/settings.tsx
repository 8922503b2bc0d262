import { Button, PointerLockTool, Tool, useDevice } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { useLogbook } from './logbook.ts';
import type { Props } from '../screens.tsx';

const ICONS = { slower: 'M5 10h10', faster: 'M5 10h10M10 5v10' } as const;

/** It stays mounted while it is hidden, as the mouse is locked only for as long as its tool is there. */
export function Settings(props: Props): ReactElement {
  const { snapshot, t, send } = props;
  const [{ panel }] = useLogbook(props);
  const byKeys = useDevice() === 'keys';
  return (
    <div className="settings pa-card" hidden={panel !== 'settings'}>
      <div className="pa-row">
        <p>{t('time')}</p>
        <Tool icon={ICONS.slower} label={t('slower')} onPress={() => send({ type: 'slower' })} />
        <span>{t('timeScale', { timeScale: snapshot.timeScale })}</span>
        <Tool icon={ICONS.faster} label={t('faster')} onPress={() => send({ type: 'faster' })} />
      </div>
      <Button className="switch" aria-pressed={snapshot.labels} onPress={() => send({ type: 'labels' })}>
        {t('labels')}
      </Button>
      {byKeys && <PointerLockTool label={t('lock')} />}
    </div>
  );
}
