import { boardOf, isSame, skippingOption, type Replay, type Types } from '@pocket-arcade/core';
import type { InputHub } from '../input/hub.ts';
import { rememberedOptions, storeChoices } from '../storage/choices.ts';
import { createShelf, type Shelf } from '../storage/shelf.ts';
import type { TopTen, TopTenSettings } from '../storage/top-ten.ts';
import type { Title } from '../title.ts';
import { WATCHING, isGiven } from './parts.ts';
import type { Transition } from './phases.ts';
import { demoPilot, personPilot, type Pilot } from './pilots.ts';
import type { Platform } from './platform.ts';
import type { Settings } from './settings.ts';

/** The runs of one game, one after another, with what they store. Props that change the game end it. */
export interface Runs<T extends Types> {
  /** Whoever has the present run. */
  pilot(): Pilot<T>;
  /** The present run's options, in the host's present presentation. */
  options(): T['options'];
  shelf: Shelf;
  topTen: TopTen | undefined;
  load(which: NonNullable<Transition['run']>): void;
  /** Takes a visitor's choice, for the runs that are loaded from now on and for their next visit. */
  choose(options: Partial<T['options']>): void;
  /** Brings the presentation into line with the props. */
  present(): void;
  /** Stores the progress, and whatever storage refused before. */
  keep(): void;
  /** Enters a person's finished run in the top ten, if such a run is ranked. */
  rank(result: T['result'], replay: Replay): void;
  close(): void;
}

export interface RunsSettings<T extends Types> extends Pick<TopTenSettings, 'onChange' | 'onError'> {
  title: Title<T>;
  platform: Platform;
  input: InputHub<T>;
  settings: () => Settings<T>;
}

/** It begins with the run that the cover shows. */
export function openRuns<T extends Types>({
  title,
  platform,
  input,
  settings,
  ...reports
}: RunsSettings<T>): Runs<T> {
  const { rules, autopilot, scoring } = title;
  const life = new AbortController();
  const shelf = createShelf(platform.storage, settings().storageKey, rules.id);
  const topTen = scoring?.create({
    ...reports,
    game: rules.id,
    shelf,
    lowerIsBetter: scoring.lowerIsBetter ?? false,
    keeper: () => settings().scores,
    signal: life.signal,
  });
  let choices = rememberedOptions(rules, shelf, settings());
  let pilot: Pilot<T>;
  let options: T['options'];

  const chosenOptions = (): T['options'] => ({ ...settings().options, ...choices });

  function createPilot(which: Transition['run']): Pilot<T> {
    const { replay, demo, seed = Math.floor(Math.random() * 2 ** 31) } = settings();
    const watching = WATCHING.get();
    if (isGiven(replay) && watching) return watching.replayPilot(rules, replay);
    const start = { seed, options: chosenOptions() };
    if (which === 'cover' && demo) return demoPilot(rules, autopilot, start);
    return personPilot(rules, {
      ...start,
      take: () => input.take(),
      speed: () => settings().speed,
      slot: platform.openSaveSlot?.(rules, shelf, start.options) ?? null,
      // Where there is no ending there is no run to give up, and what was made stays.
      afresh: which === 'new' && !rules.endless,
    });
  }

  function present(): void {
    const watching = WATCHING.get();
    const next =
      pilot.kind === 'replay' && watching
        ? watching.presented(rules, pilot.run.options, settings())
        : chosenOptions();
    if (isSame(next, options)) return;
    options = next;
    rules.present?.(pilot.run.state, options);
  }

  function load(which: Transition['run']): void {
    topTen?.settle();
    pilot = createPilot(which);
    ({ options } = pilot.run);
    present();
    input.clear();
    if (scoring) topTen?.open(boardOf(rules, scoring, options), scoring.formerBoard?.(options));
  }

  load('cover');
  return {
    pilot: () => pilot,
    options: () => options,
    shelf,
    topTen,
    load,
    choose(chosen) {
      const refused = Object.keys(chosen).find((name) => rules.options.fields?.[name]?.visitor !== true);
      if (rules.options.fields && refused)
        throw new Error(`${refused} is not an option that a visitor may choose.`);
      choices = { ...choices, ...chosen };
      storeChoices(shelf, { options: chosen });
    },
    present,
    keep() {
      pilot.progress?.keep();
      shelf.retry();
    },
    rank(result, replay) {
      const score = scoring?.of(result) ?? null;
      const isRanked = replay.speed === undefined && !skippingOption(rules.options.fields, options);
      if (score !== null && isRanked) topTen?.offer(score, replay, scoring?.name?.(result, options));
    },
    close: () => life.abort(),
  };
}
