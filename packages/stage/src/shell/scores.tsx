import type { Types } from '@pocket-arcade/core';
import type { ReactElement } from 'react';
import { LONGEST_NAME } from '../storage/scores.ts';
import { createTopTen } from '../storage/top-ten.ts';
import type { Leaderboard, ShownScoring } from '../title.ts';
import { Button } from './buttons.tsx';
import { useShell } from './context.ts';
import { SCORES_CSS } from './score-styles.ts';

function ScoreList(): ReactElement {
  const { title, shown, t } = useShell();
  const { scores, latest } = shown.standings;
  const format = title.scoring?.format ?? String;
  return (
    <ol className="pa-scores" aria-label={t('topTen')}>
      {scores.map(({ id, name, score }, place) => (
        <li key={id} aria-current={id === latest?.id}>
          <span>{place + 1}</span>
          <bdi>{name || t('anonymous')}</bdi>
          <span>{format(score)}</span>
        </li>
      ))}
    </ol>
  );
}

function TopTenScreen(): ReactElement {
  const { session, shown, t } = useShell();
  const { scores, unavailable } = shown.standings;
  return (
    <div className="pa-screen pa-veil">
      {unavailable && <p className="pa-note">{t('scoresUnavailable')}</p>}
      {!unavailable && scores.length === 0 && <p className="pa-note">{t('noScores')}</p>}
      {scores.length > 0 && <ScoreList />}
      <Button onPress={() => session.shown.setState({ showingTopTen: false })}>{t('close')}</Button>
    </div>
  );
}

/** Asks for a name when a score has earned a place, and afterwards says which place it is. */
function NameForm(): ReactElement | null {
  const { session, shown, t } = useShell();
  const { scores, latest } = shown.standings;
  if (!latest) return null;
  const place = t('rank', { rank: scores.findIndex(({ id }) => id === latest.id) + 1 });
  if (latest.fate !== 'naming') {
    // The shell's own warning stands in for a place that storage has refused.
    const kept = shown.unsaved && !session.settings().scores ? '' : place;
    const notes = { sending: t('sending'), lost: t('scoresUnavailable'), kept };
    return <p className="pa-note">{notes[latest.fate]}</p>;
  }

  function settle(): void {
    session.withTopTen((list) => list.settle());
  }
  // This is no form, since the host may have put the game inside one of its own.
  return (
    <div className="pa-row" role="group" aria-label={place}>
      <input
        className="pa-name"
        form=""
        aria-label={t('yourName')}
        placeholder={t('yourName')}
        defaultValue={latest.name}
        maxLength={LONGEST_NAME}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="done"
        onChange={({ target }) => session.withTopTen((list) => list.rename(target.value))}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && settle()}
      />
      <Button onPress={settle}>{t('save')}</Button>
    </div>
  );
}

/** Gives a title a named top ten. */
export function topTen<T extends Types>(scoring: ShownScoring<T>): Leaderboard<T> {
  return {
    ...scoring,
    create: createTopTen,
    css: SCORES_CSS,
    List: ScoreList,
    NameForm,
    Screen: TopTenScreen,
  };
}
