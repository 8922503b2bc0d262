import { Button, ICONS, Icon } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { useLogbook } from './logbook.ts';
import type { Props } from '../screens.tsx';

const SLIDERS_ICON = 'M3 6h14M3 14h14M7 3v6M13 11v6';

export function Bar(props: Props): ReactElement {
  const { snapshot, t, send } = props;
  const [{ panel }, write] = useLogbook(props);
  const isOpen = panel === 'settings';
  return (
    <div className="tools pa-row">
      <Button
        className="tour"
        aria-pressed={snapshot.touring}
        onPress={() => send({ type: 'tour', fromHere: true })}
      >
        <Icon path={ICONS.play} />
        {t('tour')}
      </Button>
      <Button
        className="more"
        aria-label={t('settings')}
        aria-expanded={isOpen}
        onPress={() => write({ panel: isOpen ? null : 'settings' })}
      >
        <Icon path={SLIDERS_ICON} />
        <span>{t('settings')}</span>
      </Button>
    </div>
  );
}
