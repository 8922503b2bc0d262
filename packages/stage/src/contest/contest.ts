// Decides the terms of each run from a challenge, the day and a server's tickets, and what there is to say of it.
import { TICKS_A_SECOND, dailySeed, isSame, type Replay, type Types } from '@pocket-arcade/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { WATCHING } from '../session/parts.ts';
import type { Pilot } from '../session/pilots.ts';
import type { Contest, Runs, Terms } from '../session/runs.ts';
import type { Session } from '../session/session.ts';
import type { RankedScore } from '../storage/scores.ts';
import { isRanked } from '../storage/top-ten.ts';
import { shelfAside } from './aside.ts';
import type { Delivery, Hosted } from './hosted-top-ten.ts';
import { packChallenge, readLink, type Problem } from './link.ts';
import { choicesIn, measureOf, termsOf } from './measure.ts';
import { openPlace } from './places.ts';
import { rivalOfLink, rivalOfRecord, type Rival } from './rivals.ts';
import { dayOf, openStreak } from './streak.ts';
import { TICKS_A_SAMPLE, inSlices, study, type Studied } from './study.ts';

/** For how long a run that nobody has steered yet gives way to terms that come late. */
const YOUNG_TICKS = { ticket: TICKS_A_SECOND / 2, other: 5 * TICKS_A_SECOND };

/** How a person's run ended. */
export interface Outcome {
  /** Null for a run that earned none. */
  score: number | null;
  /** The end of its challenge's link, once that has been made. */
  packed?: string;
}

/** All that a contest's screens draw from. */
export interface News<T extends Types> {
  /** Set for a daily run. */
  day: string | null;
  streak: number;
  rival: Rival<T> | null;
  /** What came of playing the rival's run. */
  studied: Studied<T> | 'checking' | 'claimed';
  problem: Problem | null;
  watched: RankedScore | null;
  /** How long the present run has lasted, while it has a rival. */
  ticks: number;
  outcome: Outcome | null;
  delivery: Delivery | null;
}

export interface OpenContest<T extends Types> extends Contest<T> {
  news: StoreApi<News<T>>;
  hosted(): Hosted | null;
  /** Call it whenever the props have been read. */
  follow(): void;
  /** Opens the challenge that a page's hash holds for this game, if there is one. */
  receive(hash: string): Promise<void>;
  /** Turns a cover to the new day, if midnight has passed. */
  checkDay(): void;
  race(record: RankedScore): Promise<void>;
  watch(record: RankedScore): Promise<void>;
  /** Goes back to the usual game. */
  leave: () => void;
}

/** `address` gives the page's. */
export function openContest<T extends Types>(
  session: Session<T>,
  runs: Runs<T>,
  address: () => string,
): OpenContest<T> {
  const { title } = session;
  const { rules } = title;
  const { shelf, signal } = runs;
  const streak = openStreak(shelf);
  const news = createStore<News<T>>(() => ({
    day: null,
    streak: 0,
    rival: null,
    studied: 'claimed',
    problem: null,
    watched: null,
    ticks: 0,
    outcome: null,
    delivery: null,
  }));
  const place = openPlace(session, runs, {
    day: () => news.getState().day,
    onTicket: () => isTicketed() && renew(YOUNG_TICKS.ticket),
    onDelivery(delivery) {
      const isNew = delivery.id !== news.getState().delivery?.id;
      news.setState({ delivery });
      if (isNew && delivery.id) void pack();
    },
  });
  /** What the next runs are played against, and what they show. The present one keeps its own. */
  let rival: Rival<T> | null = null;
  let film: { record: RankedScore; replay: Replay } | null = null;
  let ended: { replay: Replay; options: T['options'] } | null = null;
  /** The day on which the present run was loaded, unless that was before the contest began. */
  let loadedOn = '';

  const isDaily = (): boolean => session.settings().daily === true;
  const raced = title.raced?.load().catch(session.warn);

  /** Whether the present run would have taken its seed from a ticket. */
  function isTicketed(): boolean {
    const { kind, run } = runs.pilot();
    return kind === 'person' && !run.save && !rival && !isDaily() && session.settings().seed === undefined;
  }

  /** Loads the present run again on the latest terms, if nobody would lose anything by it. */
  function renew(youngTicks = YOUNG_TICKS.other): void {
    if (signal.aborted) return;
    const { kind, run } = runs.pilot();
    const isCover = session.phase() === 'ready' || kind === 'demo';
    const isYoung = session.phase() !== 'ended' && run.ticks < youngTicks && !session.input.hasActed();
    if (kind === 'replay' || !(isCover || isYoung)) return;
    session.guard(() => runs.load(isCover ? 'cover' : 'stored'));
    session.flush();
  }

  async function studyRival(studying: Rival<T>): Promise<void> {
    const isWanted = (): boolean => news.getState().rival === studying && !signal.aborted;
    try {
      const [claim] = await Promise.all([studying.fetchRun(), raced]);
      const studied = claim && (await inSlices(study(title, claim), isWanted));
      if (!isWanted()) return;
      studied?.ghost?.haunt(runs.pilot().run.state);
      news.setState({ studied: studied ?? 'claimed' });
    } catch {
      if (!isWanted()) return;
      rival = null;
      news.setState({ rival, problem: 'linkDamaged' });
      renew();
    }
  }

  function termsFor(day: string | null): Terms<T> {
    if (film) return { replay: film.replay };
    if (rival) return { seed: rival.seed, choices: rival.choices, saves: shelfAside(shelf, rival.id) };
    if (day) return { seed: dailySeed(rules.id, day), saves: shelfAside(shelf, day) };
    return { seed: session.settings().seed ?? place.hosted()?.nextSeed() };
  }

  /** A person's pilot that also tells the contest how far it has come. */
  function followed(pilot: Pilot<T>): Pilot<T> {
    const { run } = pilot;
    const earlier = pilot.replay()?.ticks ?? 0;
    news.setState({ ticks: earlier });
    return {
      ...pilot,
      next() {
        if (run.ticks === 0) place.hosted()?.begin(run.seed);
        if (run.ticks % TICKS_A_SAMPLE === 0 && news.getState().rival)
          news.setState({ ticks: earlier + run.ticks });
        return pilot.next();
      },
    };
  }

  async function pack(): Promise<void> {
    const [run, { outcome, delivery }] = [ended, news.getState()];
    if (!run || !outcome || outcome.score === null || !session.settings().share) return;
    const { replay, options } = run;
    const { score } = outcome;
    const challenge = {
      seed: replay.seed,
      score,
      choices: choicesIn(title, options),
      terms: termsOf(title, options),
    };
    const whole = replay.save || replay.cut ? null : replay;
    const packed = await packChallenge(address(), rules.id, { ...challenge, id: delivery?.id }, whole);
    if (ended === run && delivery?.id === news.getState().delivery?.id)
      news.setState({ outcome: { score, packed } });
  }

  function turnTo(next: Rival<T> | null, nextFilm: typeof film = null): void {
    [rival, film] = [next, nextFilm];
    news.setState({ problem: null });
    session.home();
  }

  async function fetchRecord(record: RankedScore): Promise<Rival<T>> {
    const hosted = place.hosted();
    if (!hosted) throw new Error('The game has no score server.');
    return rivalOfRecord(title, session.settings().options, record, hosted.server);
  }

  /** A record that is slow to come must not end a game that has begun meanwhile. */
  const isListShown = (): boolean => !signal.aborted && session.shown.getState().sheet?.kind === 'scores';

  return {
    news,
    hosted: () => place.hosted(),

    pilot(usual) {
      loadedOn = dayOf(Date.now());
      if (session.settings().replay) return usual({});
      const isToday = isDaily() && !film && (!rival || rival.seed === dailySeed(rules.id, loadedOn));
      const day = isToday ? loadedOn : null;
      const pilot = usual(termsFor(day));
      const before = news.getState();
      ended = null;
      news.setState({
        day,
        streak: day ? streak.on(day) : 0,
        rival,
        watched: film?.record ?? null,
        outcome: null,
      });
      if (rival && rival !== before.rival) {
        news.setState({ studied: 'checking' });
        void studyRival(rival);
      } else if (rival && typeof before.studied === 'object') before.studied.ghost?.haunt(pilot.run.state);
      return pilot.kind === 'person' ? followed(pilot) : pilot;
    },

    finish(result, replay) {
      if (!isRanked(rules, replay)) return;
      const { day } = news.getState();
      const options = runs.options();
      if (day) streak.add(day);
      ended = { replay, options };
      const score = measureOf(title)?.of(result, { options, ticks: replay.ticks }) ?? null;
      news.setState({ outcome: { score }, streak: day ? streak.on(day) : 0 });
      pack().catch(session.warn);
    },

    choose(chosen) {
      if (rival && !isSame({ ...rival.choices, ...chosen }, rival.choices)) rival = null;
    },

    follow() {
      if (isDaily() && !loadedOn) renew();
      place.follow();
      if (!place.hosted()) news.setState({ delivery: null });
    },

    async receive(hash) {
      const [received] = await Promise.all([readLink(hash, rules.id), raced]);
      if (!received || signal.aborted || !measureOf(title) || session.settings().replay) return;
      const { options } = session.settings();
      const next =
        typeof received === 'string'
          ? received
          : rivalOfLink(title, options, received, () => place.hosted()?.server);
      if (typeof next === 'string') return news.setState({ problem: next });
      if (session.phase() === 'ended' || film) return turnTo(next);
      rival = next;
      news.setState({ problem: null });
      renew();
    },

    checkDay() {
      if (!signal.aborted && isDaily() && loadedOn !== dayOf(Date.now())) renew(0);
    },

    async race(record) {
      const next = await fetchRecord(record);
      if (isListShown()) turnTo(next);
    },

    async watch(record) {
      const [next] = await Promise.all([fetchRecord(record), WATCHING.load()]);
      const claim = await next.fetchRun();
      const studied = claim && (await inSlices(study(title, claim), isListShown));
      if (!studied || !isListShown()) return;
      turnTo(null, { record, replay: studied.replay });
      session.start();
    },

    leave: () => turnTo(null),
  };
}
