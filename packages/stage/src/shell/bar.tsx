import type { ReactElement, ReactNode } from 'react';
import { giveUp } from '../session/sheets.ts';
import { Tool } from './buttons.tsx';
import { useShell } from './context.ts';
import { ICONS } from './icons.tsx';
import { OwnerPart } from './owner-part.tsx';

export function PauseTool(): ReactElement {
  const { session, shown, t } = useShell();
  const paused = shown.phase === 'paused';
  return (
    <Tool
      icon={paused ? ICONS.play : ICONS.pause}
      label={t(paused ? 'resume' : 'pause')}
      disabled={shown.held}
      onPress={paused ? session.resume : session.pause}
    />
  );
}

/** The strip under the scene: the title's hints or its name on the left, and the same few tools for every game. */
export function Bar({ children }: { children?: ReactNode }): ReactElement {
  const { title, session, shown, t, toggleFullScreen } = useShell();
  const paused = shown.phase === 'paused';
  const resting = shown.phase === 'ready' || shown.phase === 'ended';
  const pausable = paused || shown.phase === 'playing' || (resting && shown.pilot === 'demo');

  return (
    <div className="pa-bar">
      <div className="pa-hints">{children || <span className="pa-title">{t('name')}</span>}</div>
      {!title.rules.endless && shown.pilot === 'person' && (paused || shown.phase === 'ended') && (
        <Tool icon={ICONS.home} label={t('home')} onPress={() => giveUp(session, 'home')} />
      )}
      {pausable && <PauseTool />}
      {title.scoring && resting && !pausable && <title.scoring.Tool />}
      <OwnerPart name="WorksTool" />
      <Tool
        icon={shown.muted ? ICONS.muted : ICONS.sound}
        label={t(shown.muted ? 'unmute' : 'mute')}
        onPress={session.toggleMute}
      />
      <Tool
        icon={shown.fullscreen ? ICONS.shrink : ICONS.expand}
        label={t(shown.fullscreen ? 'exitFullscreen' : 'fullscreen')}
        onPress={toggleFullScreen}
      />
    </div>
  );
}
