import { useState, type ReactElement } from 'react';
import { closeSheet, openSheet } from '../../session/sheets.ts';
import { storeScore, type RankedScore } from '../../storage/scores.ts';
import { playedOf } from '../../title.ts';
import { Button } from '../buttons.tsx';
import { Icon } from '../icons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { useSheet } from '../use-sheet.ts';
import { boardsOf, useScores } from './boards.ts';
import { NameForm } from './name-form.tsx';
import { Pager } from './pager.tsx';
import { useTyping } from './use-typing.ts';

function ScoreList({ scores, marked }: { scores: RankedScore[]; marked?: string }): ReactElement {
  const { title, t } = useSheet();
  return (
    <ol className="pa-scores" aria-label={t('topTen')}>
      {scores.map(({ id, name, score }, place) => (
        <li key={id} aria-current={id === marked}>
          <span>{place + 1}</span>
          <bdi>{name || t('anonymous')}</bdi>
          <span>{t('figure', { figure: title.scoring?.format?.(score) ?? score })}</span>
        </li>
      ))}
    </ol>
  );
}

/** One board at a time, by name, where the score that was just made or an older one without a name gets one. */
function PlainSheet(): ReactElement {
  const shell = useSheet();
  const { title, session, shown, t } = shell;
  const { Crest } = playedOf(title);
  const boards = boardsOf(shell);
  useTyping();
  const [turned, setTurned] = useState(0);
  const [older, setOlder] = useState<RankedScore | null>(null);
  const isNaming = shown.sheet?.kind === 'scores' && shown.sheet.naming === true;
  const place = isNaming && !older ? 0 : turned;
  const board = boards[place] ?? { id: '', name: '' };
  const { scores, unavailable } = useScores(shell, board.id, place === 0);
  const latest = place === 0 ? shown.standings.latest : null;
  const fresh = latest?.fate === 'naming' ? latest : null;
  const named = isNaming ? (older ?? fresh) : null;
  // A host's keeper has taken an older score as it is.
  const nameless =
    fresh ?? (session.runs()?.topTen?.list ? undefined : scores?.find(({ name }) => name === ''));

  function rename(name: string): void {
    const shelf = session.runs()?.shelf;
    if (!older || !shelf) return session.withTopTen((list) => list.rename(name));
    storeScore(shelf, board.id, { ...older, name }, title.scoring?.lowerIsBetter ?? false);
  }

  function beginNaming(score: RankedScore): void {
    setOlder(score === fresh ? null : score);
    openSheet(session, { kind: 'scores', naming: true });
  }

  function endNaming(): void {
    if (!older) session.withTopTen((list) => list.settle());
    setOlder(null);
    openSheet(session, { kind: 'scores' });
  }

  const turn = (step: number): void => setTurned((place + step + boards.length) % boards.length);
  const turns = boards.length > 1 && !named;
  return (
    <div className="pa-screen pa-veil pa-top-ten">
      <div className="pa-board" role="group" aria-label={t('topTen')}>
        {Crest && <Crest />}
        <p className="pa-heading">{t('topTen')}</p>
        {board.name !== '' && (
          <Pager name={board.name} labels={[t('previousBoard'), t('nextBoard')]} onTurn={turns && turn} />
        )}
        {named && <NameForm name={named.name} onName={rename} onDone={endNaming} />}
        {(unavailable || latest?.fate === 'lost') && <p className="pa-note">{t('scoresUnavailable')}</p>}
        {!unavailable && scores?.length === 0 && <p className="pa-note">{t('noScores')}</p>}
        {scores && scores.length > 0 && <ScoreList scores={scores} marked={(named ?? latest)?.id} />}
        {!named && (
          <div className="pa-row pa-board-end">
            {nameless && (
              <Button onPress={() => beginNaming(nameless)}>
                <Icon path={SHEET_ICONS.pen} />
                {t(nameless.name ? 'yourName' : 'addName')}
              </Button>
            )}
            <Button className="pa-button pa-primary" onPress={() => closeSheet(session)}>
              {t('close')}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}

export function TopTenSheet(): ReactElement {
  const { Sheet = PlainSheet } = useSheet().session.runs()?.topTen ?? {};
  return <Sheet />;
}
