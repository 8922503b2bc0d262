import type { ReactElement } from 'react';
import { openSheet } from '../../session/sheets.ts';
import { Button } from '../buttons.tsx';
import { Icon } from '../icons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { useSheet } from '../use-sheet.ts';
import { useTyping } from './use-typing.ts';

/** On the ending of a run that has earned a place: which place, and the way to put a name to it. */
export function Signature(): ReactElement | null {
  const { session, shown, t } = useSheet();
  const { scores, latest } = shown.standings;
  useTyping();
  if (!latest) return null;
  if (latest.fate === 'sending' || latest.fate === 'lost')
    return <p className="pa-note">{t(latest.fate === 'lost' ? 'scoresUnavailable' : 'sending')}</p>;
  const naming = latest.fate === 'naming';
  // The shell's own warning stands in for a place that storage has refused.
  const isUnstored = shown.unsaved && !session.settings().scores;
  if (!naming && isUnstored) return null;
  const listed = scores.findIndex(({ id }) => id === latest.id);
  const { name } = scores[listed] ?? latest;
  // It is 0 until a server has given the score a place.
  const rank = latest.rank ?? listed + 1;
  if (!naming && !rank) return null;
  return (
    <Button
      className="pa-button pa-sign"
      title={isUnstored || !rank ? undefined : t('rank', { rank })}
      onPress={() => openSheet(session, { kind: 'scores', naming })}
    >
      {naming && <Icon path={SHEET_ICONS.pen} />}
      {(name || !naming) && !isUnstored ? (
        <>
          {rank > 0 && t('place', { rank })} <bdi>{name}</bdi>
        </>
      ) : (
        t('addName')
      )}
    </Button>
  );
}
