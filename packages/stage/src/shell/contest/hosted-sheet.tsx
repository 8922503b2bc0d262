import { wrap } from '@pocket-arcade/core';
import { useEffect, useState, type ReactElement } from 'react';
import type { Period, Row } from '../../contest/server.ts';
import { closeSheet, openSheet } from '../../session/sheets.ts';
import { PLACES, rank, storedScores } from '../../storage/scores.ts';
import { playedOf } from '../../title.ts';
import { Button } from '../buttons.tsx';
import { boardsOf } from '../scores/boards.ts';
import { NameForm } from '../scores/name-form.tsx';
import { Pager } from '../scores/pager.tsx';
import { useTyping } from '../scores/use-typing.ts';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { CONTEST_ICONS } from './icons.ts';
import { RecordCard } from './record-card.tsx';
import { Rows } from './rows.tsx';
import { SquareButton } from './square-button.tsx';
import { useContest } from './use-contest.ts';

/** A server's periods, and the scores in this browser. */
type List = Period | 'own';

const LISTS: List[] = ['all', 'day', 'week', 'own'];
/** A day's board has only that day's scores. */
const DAILY_LISTS: List[] = ['all', 'own'];
const LIST_WORDS = { all: 'listAllTime', day: 'listToday', week: 'listThisWeek', own: 'listOwn' };

/** Undefined for rows that are on their way, and null where the server gave none. */
function useRows(board: string, list: List): Row[] | null | undefined {
  const { title, session, shown, contest, news } = useContest();
  const [known, setKnown] = useState<Record<string, Row[] | null>>({});
  const server = contest.hosted()?.server;
  const receipts = news.delivery?.receipts;
  useEffect(() => {
    if (list === 'own') return undefined;
    let isLatest = true;
    const note = (rows: Row[] | null): unknown =>
      isLatest && setKnown((before) => ({ ...before, [`${list} ${board}`]: rows }));
    server?.list(board, list).then(note, () => note(null));
    return () => void (isLatest = false);
  }, [server, board, list, receipts]);

  const shelf = session.runs()?.shelf;
  if (list !== 'own' || !shelf) return known[`${list} ${board}`];
  return rank(storedScores(shelf, board), title.scoring?.lowerIsBetter ?? false)
    .slice(0, PLACES)
    .map((score, index) => ({ ...score, rank: index + 1, you: score.id === shown.standings.latest?.id }));
}

/** The top ten of a score server. It has the plain one's parts and classes, and so wears each title's dress. */
export function HostedSheet(): ReactElement {
  const shell = useContest();
  const { title, session, shown, news, t } = shell;
  const { Crest } = playedOf(title);
  const boards = boardsOf(shell);
  const lists = news.day ? DAILY_LISTS : LISTS;
  const [turned, setTurned] = useState({ board: 0, list: news.delivery?.isLocal ? -1 : 0 });
  const [picked, setPicked] = useState<number | null>(null);
  const { latest } = shown.standings;
  const fresh = latest?.fate === 'naming' ? latest : null;
  const named = shown.sheet?.kind === 'scores' && shown.sheet.naming ? fresh : null;
  const board = boards[named ? 0 : wrap(turned.board, boards.length)] ?? { id: '', name: '' };
  const list = lists[wrap(turned.list, lists.length)] ?? 'all';
  const rows = useRows(board.id, list);
  const records = list === 'own' || named ? [] : (rows ?? []);
  const record = picked === null ? undefined : records[wrap(picked, records.length)];
  useTyping();

  function endNaming(): void {
    session.withTopTen((topTen) => topTen.settle());
    openSheet(session, { kind: 'scores' });
  }

  const turn = (what: keyof typeof turned) => (step: number) =>
    setTurned({ ...turned, [what]: turned[what] + step });

  return (
    <div className="pa-screen pa-veil pa-top-ten pa-hosted">
      <div className="pa-board" role="group" aria-label={t('topTen')}>
        {Crest && <Crest />}
        <p className="pa-heading">{t('topTen')}</p>
        {record ? (
          <RecordCard
            record={record}
            onTurn={records.length > 1 && ((step) => setPicked(Number(picked) + step))}
            onBack={() => setPicked(null)}
          />
        ) : (
          <>
            {!named && (
              <div className="pa-pagers">
                {board.name !== '' && (
                  <Pager
                    name={board.name}
                    labels={[t('previousBoard'), t('nextBoard')]}
                    onTurn={boards.length > 1 && turn('board')}
                  />
                )}
                <Pager
                  name={t(LIST_WORDS[news.day && list === 'all' ? 'day' : list])}
                  labels={[t('previousList'), t('nextList')]}
                  onTurn={turn('list')}
                />
              </div>
            )}
            {named && (
              <NameForm
                name={named.name}
                onName={(name) => session.withTopTen((topTen) => topTen.rename(name))}
                onDone={endNaming}
              />
            )}
            {rows?.length ? (
              <Rows rows={rows} onPick={records.length > 0 ? setPicked : undefined} />
            ) : (
              <p className="pa-note">
                {t(rows ? 'noScores' : rows === null ? 'scoresUnavailable' : 'listLoading')}
              </p>
            )}
            {!named && (
              <div className="pa-row pa-board-end">
                {fresh && (
                  <SquareButton
                    icon={SHEET_ICONS.pen}
                    label={t(fresh.name ? 'yourName' : 'addName')}
                    onPress={() => openSheet(session, { kind: 'scores', naming: true })}
                  />
                )}
                {records.length > 0 && (
                  <SquareButton
                    icon={CONTEST_ICONS.film}
                    label={t('watchOrRace')}
                    onPress={() => setPicked(0)}
                  />
                )}
                <Button className="pa-button pa-primary" onPress={() => closeSheet(session)}>
                  {t('close')}
                </Button>
              </div>
            )}
          </>
        )}
      </div>
    </div>
  );
}
