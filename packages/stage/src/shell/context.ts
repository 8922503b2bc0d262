import type { Types } from '@pocket-arcade/core';
import { createContext, useContext, type Context } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import type { Session } from '../session/session.ts';
import type { Shown } from '../session/shown.ts';
import type { Values } from '../text.ts';
import type { Title } from '../title.ts';

/** All that the parts of the shell draw from, and act on. */
export interface Shell extends Cabinet {
  title: Title<Types>;
  session: Session<Types>;
  shown: Shown<Types>;
  t: (key: string, values?: Values) => string;
}

export const ShellContext: Context<Shell | null> = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("This component works only inside a title's screens.");
  return shell;
}
