// One address serves two pages, and neither loads the other's code.
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { purposeOf } from './share/purpose.ts';

const page = purposeOf(location.hash) === 'play' ? loadPlayer() : loadEditor();

async function loadPlayer(): Promise<ReactElement> {
  return (await import('./player/start.tsx')).startPlayer();
}

async function loadEditor(): Promise<ReactElement> {
  return (await import('./start.tsx')).startEditor();
}

// To await it here would stall: those chunks import this one, and would wait for it in turn.
void page.then((element) =>
  createRoot(document.querySelector('#app') ?? document.body).render(<StrictMode>{element}</StrictMode>),
);
