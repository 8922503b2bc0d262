import type { ReactElement, ReactNode } from 'react';
import { Tool } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';

/** The strip under the scene: the title's hints or its name on the left, and the same few tools for every game. */
export function Bar({ children }: { children?: ReactNode }): ReactElement {
  const { title, mounted, state, ui, t } = useShell();
  const { root } = mounted.elements;
  const page = root.ownerDocument;
  const paused = state.phase === 'paused';
  const resting = state.phase === 'ready' || state.phase === 'ended';
  const pausable = paused || state.phase === 'playing' || (resting && state.pilot === 'demo');

  function toggleFullscreen(): void {
    // The browser may refuse, and the game then simply stays in the page.
    (ui.fullscreen ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {});
  }

  return (
    <div className="pa-bar">
      <div className="pa-hints">{children || <span className="pa-title">{t('name')}</span>}</div>
      {title.End && state.pilot === 'person' && (paused || state.phase === 'ended') && (
        <Tool
          icon={ICONS.home}
          label={t('home')}
          onPress={() => mounted.withGame(({ session }) => session.load())}
        />
      )}
      {pausable && (
        <Tool
          icon={paused ? ICONS.play : ICONS.pause}
          label={t(paused ? 'resume' : 'pause')}
          disabled={ui.held}
          onPress={paused ? state.resume : state.pause}
        />
      )}
      {title.scoring && resting && !pausable && (
        <Tool
          icon={ICONS.trophy}
          label={t('topTen')}
          aria-pressed={ui.showingTopTen}
          onPress={() => mounted.ui.setState({ showingTopTen: !ui.showingTopTen })}
        />
      )}
      <Tool
        icon={ui.muted ? ICONS.muted : ICONS.sound}
        label={t(ui.muted ? 'unmute' : 'mute')}
        onPress={() => mounted.ui.setState({ muted: !ui.muted })}
      />
      {page.fullscreenEnabled && (
        <Tool
          icon={ui.fullscreen ? ICONS.shrink : ICONS.expand}
          label={t(ui.fullscreen ? 'exitFullscreen' : 'fullscreen')}
          onPress={toggleFullscreen}
        />
      )}
    </div>
  );
}
