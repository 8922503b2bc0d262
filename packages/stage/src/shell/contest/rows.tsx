import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Row } from '../../contest/server.ts';
import { PLACES } from '../../storage/scores.ts';
import { useContest } from './use-contest.ts';

/** A click on it is a shortcut for the sheet's own button, which the keyboard can reach. */
export function ScoreRow({ row, onPick }: { row: Row; onPick?: () => void }): ReactElement {
  const { shown, news, t, write } = useContest();
  const { latest } = shown.standings;
  const name = row.id === news.delivery?.id && latest?.fate === 'naming' ? latest.name : row.name;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions
    <li aria-current={row.you} data-picks={onPick && ''} onClick={onPick}>
      <span>{row.rank}</span>
      <bdi>{name || t('anonymous')}</bdi>
      <span>{write(row.score)}</span>
    </li>
  );
}

/** The top ten, which scrolls where it must, and under it the player's own place if that is further down. */
export function Rows({ rows, onPick }: { rows: Row[]; onPick?: (index: number) => void }): ReactElement {
  const { t } = useContest();
  const scroller = useRef<HTMLDivElement>(null);
  const own = rows.find(({ you }) => you);
  useLayoutEffect(() => {
    const row = scroller.current?.querySelector<HTMLElement>('[aria-current=true]');
    // `scrollIntoView` would move the page too.
    if (row)
      scroller.current?.scrollTo(0, row.offsetTop + 1.5 * row.offsetHeight - scroller.current.clientHeight);
  }, [own?.id]);

  const rowOf = (row: Row): ReactElement => (
    <ScoreRow key={row.id} row={row} onPick={onPick && (() => onPick(rows.indexOf(row)))} />
  );
  return (
    <>
      <div
        ref={scroller}
        className="pa-lists"
        role="group"
        aria-label={t('topTen')}
        data-scrolls
        tabIndex={0}
      >
        <ol className="pa-scores">{rows.slice(0, PLACES).map(rowOf)}</ol>
      </div>
      {own && rows.indexOf(own) >= PLACES && (
        <ol className="pa-scores pa-own-place" aria-label={t('ownPlace')}>
          {rowOf(own)}
        </ol>
      )}
    </>
  );
}
