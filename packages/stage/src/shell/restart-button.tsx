import type { ReactElement, ReactNode } from 'react';
import { giveUp } from '../session/sheets.ts';
import { Button } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS, Icon } from './icons.tsx';

/** Begins the game again, after asking: during play, or on a cover that offers to continue. */
export function RestartButton({ children }: { children?: ReactNode }): ReactElement {
  const { session, shown, t } = useShell();
  return (
    <Button className="pa-button pa-restart" onPress={() => giveUp(session, 'restart')}>
      <Icon path={ICONS.again} />
      {children ?? t(shown.phase === 'ready' ? 'newGame' : 'restart')}
    </Button>
  );
}
