import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { closeSheet } from '../../session/sheets.ts';
import { storeName } from '../../storage/last-name.ts';
import { LONGEST_NAME } from '../../storage/scores.ts';
import { PrimaryButton } from '../buttons.tsx';
import { Icon } from '../icons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { CONTEST_ICONS } from './icons.ts';
import { canShare, copy, handOver, messageOf, ownName, purposeOf, type Handed } from './sharing.ts';
import { SquareButton } from './square-button.tsx';
import { useContest } from './use-contest.ts';

/** Says what became of a link, and lets its sender put a name to it. `first` is what the opening press began. */
export function ShareSheet({ first }: { first?: Promise<Handed | null> }): ReactElement {
  const shell = useContest();
  const { session, news, t } = shell;
  const [name, setName] = useState(() => ownName(shell));
  const [handing, setHanding] = useState(first);
  const [answer, setAnswer] = useState<{ to: unknown; handed: Handed | null }>();
  const handed = handing && answer?.to === handing ? answer.handed : null;
  const message = messageOf(shell, name);
  const heading = t(purposeOf(shell) ?? 'shareResult');

  useEffect(() => {
    void handing?.then((outcome) => setAnswer({ to: handing, handed: outcome }));
  }, [handing]);

  function rename(next: string): void {
    const shelf = session.runs()?.shelf;
    setName(next);
    setHanding(undefined);
    if (shelf) storeName(shelf, next.trim());
    session.withTopTen((list) => list.rename(next.trim()));
  }

  const send = (): void => setHanding(handOver(message));
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): unknown =>
    key === 'Enter' && !nativeEvent.isComposing && send();

  return (
    <div className="pa-screen pa-veil">
      <div className="pa-column pa-card pa-share" role="group" aria-label={heading}>
        <p className="pa-heading">{heading}</p>
        <p>{message.text}</p>
        {news.outcome?.packed && (
          <input
            className="pa-name"
            form=""
            aria-label={t('yourName')}
            placeholder={t('yourName')}
            value={name}
            maxLength={LONGEST_NAME}
            autoComplete="off"
            spellCheck={false}
            enterKeyHint="send"
            onChange={({ target }) => rename(target.value)}
            onKeyDown={onKeyDown}
          />
        )}
        <p className="pa-row pa-handed" role="status">
          {handed && handed !== 'copyByHand' && <Icon path={CONTEST_ICONS.done} />}
          {handed && t(handed)}
        </p>
        {handed === 'copyByHand' && (
          <input
            className="pa-name pa-link"
            form=""
            aria-label={t('copyByHand')}
            value={message.plain.replace('\n', ' ')}
            readOnly
            onFocus={({ target }) => target.select()}
          />
        )}
        <div className="pa-row">
          <PrimaryButton icon={canShare() ? CONTEST_ICONS.share : CONTEST_ICONS.copy} onPress={send}>
            {t(canShare() ? 'shareLink' : 'copyLink')}
          </PrimaryButton>
          {canShare() && (
            <SquareButton
              icon={CONTEST_ICONS.copy}
              label={t('copyLink')}
              onPress={() => setHanding(copy(message))}
            />
          )}
          <SquareButton icon={SHEET_ICONS.close} label={t('close')} onPress={() => closeSheet(session)} />
        </div>
      </div>
    </div>
  );
}
