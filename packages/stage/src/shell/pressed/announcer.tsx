import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useShell } from '../context.ts';

/** A screen reader hears of the score no more often than this. */
const QUIET_MILLISECONDS = 3000;

/** Tells a person who is playing of the score, now and then. */
export function Announcer({ status }: { status: string }): ReactElement {
  const { shown, t } = useShell();
  const { phase, pilot } = shown;
  const lead = phase === 'paused' ? `${t('paused')}. ` : phase === 'ended' ? `${t('gameOver')}. ` : '';
  const news = pilot === 'person' && phase !== 'ready' ? lead + status : '';
  const [announced, setAnnounced] = useState('');
  const lastTime = useRef(-Infinity);

  useEffect(() => {
    const wait = phase === 'playing' ? lastTime.current + QUIET_MILLISECONDS - performance.now() : 0;
    const timer = setTimeout(
      () => {
        if (news) lastTime.current = performance.now();
        setAnnounced(news);
      },
      Math.max(wait, 0),
    );
    return () => clearTimeout(timer);
  }, [news, phase]);

  return <>{announced}</>;
}
