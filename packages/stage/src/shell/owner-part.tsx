import { useLayoutEffect, useState, type ReactElement } from 'react';
import { part, type Part } from '../part.ts';
import { useShell } from './context.ts';

type Screens = typeof import('./owner/owner-screens.ts');

const OWNER_SCREENS: Part<Screens> = part(() => import('./owner/owner-screens.ts'));

/** One of the shell's screens for a profile. Without a profile it is nothing, and loads nothing. */
export function OwnerPart({ name }: { name: Exclude<keyof Screens, 'css'> }): ReactElement | null {
  const { session, shown, dress } = useShell();
  const [screens, setScreens] = useState(OWNER_SCREENS.get());
  const hasOwner = shown.owner !== null;
  useLayoutEffect(() => {
    if (screens) dress(screens.css);
    else if (hasOwner) OWNER_SCREENS.load().then(setScreens, session.warn);
  }, [session, dress, screens, hasOwner]);
  const Screen = screens?.[name];
  return hasOwner && Screen ? <Screen /> : null;
}
