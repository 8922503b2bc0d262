import { TICKS_A_SECOND, clamp } from '@pocket-arcade/core';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { measureOf } from '../../contest/measure.ts';
import { TICKS_A_SAMPLE, figureIn, type Pace } from '../../contest/study.ts';
import { Icon } from '../icons.tsx';
import { CONTEST_ICONS } from './icons.ts';
import { CONTEST_CSS } from './styles.ts';
import { rivalsScore, useContest, type ContestShell } from './use-contest.ts';

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Lane({
  name,
  share,
  figure,
  isOwn,
}: {
  name: string;
  share: number;
  figure: string;
  isOwn?: boolean;
}): ReactElement {
  const end = `${100 * clamp(share, 0, 1)}%`;
  return (
    <>
      <bdi>{name}</bdi>
      <svg className="pa-lane" data-own={isOwn}>
        <line x2="100%" y1="50%" y2="50%" />
        <line x2={end} y1="50%" y2="50%" />
        <circle cx={end} cy="50%" r={4} />
      </svg>
      <span>{figure}</span>
    </>
  );
}

/** Where the rival was at this moment of their run, beside where the player is. */
function PaceLine({ name, pace: { figure, samples, ticks } }: { name: string; pace: Pace }): ReactElement {
  const { news, shown, t } = useContest();
  const theirs = samples[Math.min(Math.floor(news.ticks / TICKS_A_SAMPLE), samples.length - 1)] ?? 0;
  const [rivals, own] = figure ? [theirs, figureIn(shown.snapshot, figure)] : [ticks, news.ticks];
  const goal = Math.max(figure ? Number(samples.at(-1)) : ticks, own, rivals);
  const write = (value: number): string => (figure ? t('figure', { figure: value }) : clockOf(value));
  return (
    <div className="pa-pace" aria-hidden>
      <Lane name={name} share={rivals / goal} figure={write(rivals)} />
      <Lane name={t('yourself')} share={own / goal} figure={write(own)} isOwn />
    </div>
  );
}

function Line({ lead, detail, icon }: { lead: string; detail?: string; icon?: string }): ReactElement {
  return (
    <p className="pa-headline">
      {icon && <Icon path={icon} />}
      <b>{lead}</b> {detail && <span>{detail}</span>}
    </p>
  );
}

function marked(score: string, mark: string | false | undefined): string {
  return mark ? `${score} (${mark})` : score;
}

function rivalsLine({ title, shown, news, t, write, call }: ContestShell, given: string): ReactNode {
  const { studied, outcome } = news;
  const [name, theirs] = [given ? call(given) : t('friend'), rivalsScore(news)];
  const doubt =
    typeof studied === 'string' ? t(studied === 'claimed' ? 'scoreClaimed' : 'scoreChecking') : '';
  if (outcome) {
    const { score } = outcome;
    const lead = score === null ? -1 : (score - theirs) * (measureOf(title)?.lowerIsBetter ? -1 : 1);
    const verdict = t(lead > 0 ? 'rivalBeaten' : lead < 0 ? 'rivalWins' : 'rivalTied', { name });
    const own = score === null ? '–' : marked(write(score), news.delivery?.isLocal && t('localMark'));
    return <Line lead={verdict} detail={t('compared', { own, score: marked(write(theirs), doubt) })} />;
  }
  const isRacing = shown.pilot === 'person' && (shown.phase === 'playing' || shown.phase === 'paused');
  if (isRacing && typeof studied === 'object' && !studied.ghost)
    return <PaceLine name={name} pace={studied.pace} />;
  const score = write(theirs);
  const lead = given ? t('beat', { name, score }) : t('beatFriend', { score });
  return <Line icon={CONTEST_ICONS.flag} lead={lead} detail={doubt && `(${doubt})`} />;
}

function headlineOf(shell: ContestShell): ReactNode {
  const { news, t, write, call } = shell;
  const { watched, rival, day, streak } = news;
  if (watched)
    return <Line lead={t('watchingRecord', { name: call(watched.name), score: write(watched.score) })} />;
  if (rival) return rivalsLine(shell, rival.name);
  return (
    day && <Line lead={t('dailyGame', { day })} detail={streak > 0 ? t('streak', { days: streak }) : ''} />
  );
}

function isResting({ shown: { phase } }: ContestShell): boolean {
  return phase === 'ready' || phase === 'ended';
}

function noteOf({
  title,
  shown,
  news: { problem, delivery, rival },
  elements,
  t,
}: ContestShell): string | undefined {
  const copies = elements.root.ownerDocument.querySelectorAll(
    `[data-arcade="${title.rules.id}"], [game="${title.rules.id}"]`,
  );
  // Where a page has this title twice, the link is for the other.
  if (problem && shown.phase === 'ready' && (problem !== 'linkForeign' || copies.length < 2))
    return t(problem);
  if (delivery?.refusal) return delivery.refusal;
  // Against a rival the headline says so, which leaves the ending its room.
  if (delivery?.isLocal && !rival) return t('scoreLocal');
  return delivery?.isWaiting ? t('scoreWaiting') : undefined;
}

/** A strip above the stage, so that it covers none of a title's art. It keeps its height from the cover to the ending. */
export function Ribbon(): ReactElement {
  const shell = useContest();
  const { dress, news } = shell;
  useLayoutEffect(() => dress(CONTEST_CSS), [dress]);
  const [headline, note] = [headlineOf(shell), isResting(shell) && noteOf(shell)];
  return (
    <div className="pa-ribbons" aria-live="polite">
      {headline && (
        <div
          className={news.rival ? 'pa-ribbon pa-rival' : 'pa-ribbon'}
          data-loud={isResting(shell) || undefined}
        >
          {headline}
        </div>
      )}
      {note && <p className="pa-notice">{note}</p>}
    </div>
  );
}
