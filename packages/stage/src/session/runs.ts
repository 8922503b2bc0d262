import { isSame, type Replay, type Types } from '@pocket-arcade/core';
import type { ComponentType } from 'react';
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

/** What a contest puts in place of the host's props and the visitor's choices, for one run. */
export interface Terms<T extends Types> {
  seed?: number;
  replay?: Replay;
  choices?: Partial<T['options']>;
  /** Where the run is saved, so that it leaves the visitor's own game alone. */
  saves?: Shelf;
}

/** What `share`, `daily` and `scores` add to a game's runs, once their code has loaded. */
export interface Contest<T extends Types> {
  /** Makes the next pilot, from the usual one on some terms. */
  pilot(usual: (terms: Terms<T>) => Pilot<T>): Pilot<T>;
  /** A person's run has ended. */
  finish(result: T['result'], replay: Replay): void;
  /** The visitor has chosen some options. */
  choose(options: Partial<T['options']>): void;
  /** The strip over the stage, and the button in the bar. */
  Ribbon?: ComponentType;
  Offer?: ComponentType;
}

/** The runs of one game, one after another, with what they store. Props that change the game end it. */
export interface Runs<T extends Types> {
  /** Whoever has the present run. */
  pilot(): Pilot<T>;
  /** The present run's options, in the host's present presentation. */
  options(): T['options'];
  shelf: Shelf;
  /** A contest puts its own here, where scores are kept elsewhere. */
  topTen: TopTen | undefined;
  contest?: Contest<T>;
  /** Aborts when the game is over for good. */
  signal: AbortSignal;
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

export interface RunsSettings<T extends Types> extends Pick<TopTenSettings<T>, 'onChange'> {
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
  onChange,
}: RunsSettings<T>): Runs<T> {
  const { rules, autopilot, scoring } = title;
  const life = new AbortController();
  const shelf = createShelf(platform.storage, settings().storageKey, rules.id);
  let choices = rememberedOptions(rules, shelf, settings());
  let imposed: Terms<T>['choices'];
  let pilot: Pilot<T>;
  let options: T['options'];

  const chosenOptions = (): T['options'] => ({ ...settings().options, ...choices, ...imposed });

  function createPilot(which: Transition['run'], terms?: Terms<T>): Pilot<T> {
    const { replay, demo, seed = Math.floor(Math.random() * 2 ** 31) } = { ...settings(), ...terms };
    imposed = terms?.choices;
    const watching = WATCHING.get();
    if (isGiven(replay) && watching) return watching.replayPilot(rules, replay);
    const start = { seed, options: chosenOptions() };
    if (which === 'cover' && demo) return demoPilot(rules, autopilot, start);
    return personPilot(rules, {
      ...start,
      take: () => input.take(),
      speed: () => settings().speed,
      slot: platform.openSaveSlot?.(rules, terms?.saves ?? shelf, start.options) ?? null,
      // Where there is no ending there is no run to give up, and what was made stays.
      afresh: which === 'new' && !rules.endless,
    });
  }

  function present(): void {
    const next = pilot.present?.(settings()) ?? chosenOptions();
    if (isSame(next, options)) return;
    options = next;
    rules.present?.(pilot.run.state, options);
  }

  function load(which: Transition['run']): void {
    runs.topTen?.settle();
    pilot = runs.contest?.pilot((terms) => createPilot(which, terms)) ?? createPilot(which);
    ({ options } = pilot.run);
    present();
    input.clear();
    runs.topTen?.open(options);
  }

  const runs: Runs<T> = {
    pilot: () => pilot,
    options: () => options,
    shelf,
    topTen: scoring?.create({ rules, scoring, shelf, onChange }),
    signal: life.signal,
    load,
    choose(chosen) {
      const refused = Object.keys(chosen).find((name) => rules.options.fields?.[name]?.visitor !== true);
      if (rules.options.fields && refused)
        throw new Error(`${refused} is not an option that a visitor may choose.`);
      choices = { ...choices, ...chosen };
      runs.contest?.choose(chosen);
      storeChoices(shelf, { options: chosen });
    },
    present,
    keep() {
      pilot.progress?.keep();
      shelf.retry();
    },
    rank(result, replay) {
      runs.topTen?.offer(result, replay, options);
      runs.contest?.finish(result, replay);
    },
    close: () => life.abort(),
  };
  load('cover');
  return runs;
}
