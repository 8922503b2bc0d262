import { useState, type ReactElement } from 'react';
import type { Row } from '../../contest/server.ts';
import { Button, PrimaryButton } from '../buttons.tsx';
import { ICONS, Icon } from '../icons.tsx';
import { Pager } from '../scores/pager.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { CONTEST_ICONS } from './icons.ts';
import { ScoreRow } from './rows.tsx';
import { SquareButton } from './square-button.tsx';
import { useContest } from './use-contest.ts';

interface RecordCardProps {
  record: Row;
  onTurn: ((step: number) => void) | false;
  onBack: () => void;
}

/** One score of a server's list, to watch or to race. */
export function RecordCard({ record, onTurn, onBack }: RecordCardProps): ReactElement {
  const { contest, t } = useContest();
  const [note, setNote] = useState<{ about: Row; key: string } | null>(null);
  const said = note?.about === record ? note.key : null;

  function open(how: 'watch' | 'race'): void {
    if (said === 'listLoading') return;
    setNote({ about: record, key: 'listLoading' });
    contest[how](record).catch(() => setNote({ about: record, key: 'recordUnavailable' }));
  }

  return (
    <>
      <div className="pa-pagers">
        <Pager
          name={t('place', { rank: record.rank ?? 0 })}
          labels={[t('previousRecord'), t('nextRecord')]}
          onTurn={onTurn}
        />
      </div>
      <ol className="pa-scores" aria-live="polite">
        <ScoreRow row={record} />
      </ol>
      {said && (
        <p className="pa-note" role="status">
          {t(said)}
        </p>
      )}
      <div className="pa-row pa-board-end pa-record">
        <Button onPress={() => open('watch')}>
          <Icon path={ICONS.play} />
          {t('watchRecord')}
        </Button>
        <PrimaryButton icon={CONTEST_ICONS.flag} onPress={() => open('race')}>
          {t('raceRecord')}
        </PrimaryButton>
        <SquareButton icon={SHEET_ICONS.close} label={t('backToList')} onPress={onBack} />
      </div>
    </>
  );
}
