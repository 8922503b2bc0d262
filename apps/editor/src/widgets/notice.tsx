import { LoaderCircle, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { setView, useView, type ViewState } from '../state/view.ts';
import { useBusy } from '../storage/background.ts';

/** What comes while a dialog is open is shown in it, as all else is out of reach. What was there stays behind. */
let behindDialog: ViewState['notice'] = null;
useView.subscribe((now, before) => {
  if (now.dialog && now.dialog.type !== before.dialog?.type) behindDialog = before.notice;
});

function Told({ isInDialog }: { isInDialog: boolean }): ReactElement | null {
  const notice = useView((view) =>
    isInDialog === (view.dialog !== null && view.notice !== behindDialog) ? view.notice : null,
  );
  // What has more to say than its title stays until it has been read.
  const isBrief = notice?.tone === 'note' && notice.lines.length === 0;
  useEffect(() => {
    const timer = isBrief ? setTimeout(() => setView({ notice: null }), 4000) : undefined;
    return () => clearTimeout(timer);
  }, [notice, isBrief]);
  if (!notice) return null;
  return (
    <div className={`floating notice ${notice.tone}`} role="alert" data-brief={isBrief}>
      <div>
        <strong>{notice.title}</strong>
        {[...new Set(notice.lines)].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <Button className="button icon" aria-label="Dismiss" onPress={() => setView({ notice: null })}>
        <X aria-hidden />
      </Button>
    </div>
  );
}

function Busy({ isInDialog }: { isInDialog: boolean }): ReactElement | null {
  const { slow } = useBusy();
  const isHere = useView(({ dialog }) => isInDialog === (dialog !== null));
  if (!slow || !isHere) return null;
  return (
    <div className="floating busy" role="status">
      <LoaderCircle aria-hidden />
      <span>{slow.doing}…</span>
      {slow.stop && (
        <Button className="button" onPress={slow.stop}>
          Stop
        </Button>
      )}
    </div>
  );
}

/** What the editor has to say, and what it is taking long over. */
export function Notice({ isInDialog = false }: { isInDialog?: boolean }): ReactElement {
  return (
    <>
      <Told isInDialog={isInDialog} />
      <Busy isInDialog={isInDialog} />
    </>
  );
}
