import type { Types } from '@pocket-arcade/core';
import { createContext, useContext, type Context } from 'react';
import type { Mounted } from '../session/mount.ts';
import type { Ui } from '../session/ui.ts';
import type { ArcadeState } from '../store.ts';
import type { Values } from '../text.ts';
import type { Title } from '../title.ts';

/** All that the parts of the shell draw from. */
export interface Shell {
  title: Title<Types>;
  mounted: Mounted<Types>;
  state: ArcadeState<Types>;
  ui: Ui<Types>;
  t: (key: string, values?: Values) => string;
}

export const ShellContext: Context<Shell | null> = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("This component works only inside a title's screens.");
  return shell;
}
