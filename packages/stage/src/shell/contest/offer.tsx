import type { ReactElement } from 'react';
import { closeSheet, openSheet } from '../../session/sheets.ts';
import { Button } from '../buttons.tsx';
import { Icon } from '../icons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { CONTEST_ICONS } from './icons.ts';
import { ShareSheet } from './share-sheet.tsx';
import { canShare, handOver, messageOf, ownName, purposeOf } from './sharing.ts';
import { useContest } from './use-contest.ts';

function Chip({
  icon,
  label,
  isLoud,
  onPress,
}: {
  icon: string;
  label: string;
  isLoud?: boolean;
  onPress: () => void;
}): ReactElement {
  return (
    <div className="pa-offer" data-loud={isLoud}>
      <Button className="" aria-label={label} title={label} onPress={onPress}>
        <span>
          <Icon path={icon} />
          <span>{label}</span>
        </span>
      </Button>
    </div>
  );
}

/** What a contest offers in the bar, where the title's name would be. */
export function Offer(): ReactElement {
  const shell = useContest();
  const { session, shown, contest, news, t } = shell;
  const purpose = purposeOf(shell);

  function share(): void {
    if (shown.sheet?.kind === 'added') return closeSheet(session);
    const name = ownName(shell);
    // What has gone to another app cannot be given a name afterwards.
    const asksName = canShare() && name === '' && purpose !== 'shareResult';
    const first = asksName ? undefined : handOver(messageOf(shell, name));
    openSheet(session, { kind: 'added', Screen: () => <ShareSheet first={first} /> });
  }

  if (news.watched)
    return <Chip icon={SHEET_ICONS.close} label={t('stopWatching')} onPress={contest.leave} />;
  if (shown.phase === 'ready' && news.rival)
    return <Chip icon={SHEET_ICONS.close} label={t('leaveChallenge')} onPress={contest.leave} />;
  if (!purpose) return <span className="pa-title">{t('name')}</span>;
  const icon = purpose === 'shareResult' ? CONTEST_ICONS.share : CONTEST_ICONS.flag;
  return <Chip icon={icon} label={t(purpose)} isLoud onPress={share} />;
}
