import type { ReactElement, ReactNode } from 'react';
import { Button } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS, Icon } from './icons.tsx';

/** Begins the game again, for a title that offers this during play. */
export function RestartButton({ children }: { children?: ReactNode }): ReactElement {
  const { session, t } = useShell();
  return (
    <Button onPress={session.restart}>
      <Icon path={ICONS.again} />
      {children ?? t('restart')}
    </Button>
  );
}
