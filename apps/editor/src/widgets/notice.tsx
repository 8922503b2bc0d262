import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { setView, useView } from '../state/view.ts';

export function Notice(): ReactElement | null {
  const notice = useView((view) => view.notice);
  useEffect(() => {
    // What has more to say than its title stays until it has been read.
    const timer = notice?.lines.length === 0 ? setTimeout(() => setView({ notice: null }), 4000) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  if (!notice) return null;
  return (
    <div className={`floating notice ${notice.tone}`} role="alert">
      <div>
        <strong>{notice.title}</strong>
        {notice.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Button className="button icon" aria-label="Dismiss" onPress={() => setView({ notice: null })}>
        <X aria-hidden />
      </Button>
    </div>
  );
}
