// Settles with the user what one file leaves open: its questions, its guesses and the files that it lacks.
import {
  messageOf,
  type Choice,
  type ImportSettings,
  type Level,
  type Question,
} from '@pocket-arcade/levels';
import { create } from 'zustand';
import { notify, setView, useView } from '../state/view.ts';
import type { Background } from './background.ts';
import { nameIn, type Outcome, type Success } from './batch.ts';
import { withoutHandles, type Given } from './given.ts';

/** Each may narrow those after it. */
const ORDER: Question['setting'][] = ['level', 'kind', 'layer', 'wall', 'roomSize'];

export interface Row {
  question: Question;
  chosen?: Choice;
}

/** What the user made of a file. Without a level, it is passed over. */
export interface Verdict {
  taken?: Success;
  /** What becomes of the files that wait behind it. */
  others: 'ask' | 'take' | 'leave';
}

export interface Inquiry {
  fileName: string;
  waiting: number;
  settings: ImportSettings;
  outcome: Outcome;
  /** Whether the outcome is still that of earlier answers. */
  isReading: boolean;
  /** How often files have been added, which makes every preview stale. */
  additions: number;
  rows: Row[];
  choose: (question: Question, choice: Choice) => void;
  /** The level under some settings. What they leave open takes its first answer. */
  preview: (settings: ImportSettings) => Promise<Level | null>;
  addFiles: (given: readonly Given[]) => Promise<void>;
  settle: (verdict: Verdict) => void;
}

export const useInquiry = create<{ inquiry: Inquiry | null }>(() => ({ inquiry: null }));

export function lacksFile(outcome: Outcome): boolean {
  return outcome.level ? outcome.lacksFile : outcome.missing !== undefined;
}

function wordsOf(outcome: Outcome): string {
  return outcome.level ? outcome.notes.join() : outcome.message;
}

export function needsInquiry(outcome: Outcome): boolean {
  return lacksFile(outcome) || (outcome.level ? outcome.guesses.length > 0 : outcome.question !== undefined);
}

/** The settings with a question answered. Which tiles are wall depends on their layer, so that is asked anew. */
export function answered(settings: ImportSettings, { setting }: Question, choice: Choice): ImportSettings {
  return { ...settings, ...(setting === 'layer' && { wall: undefined }), ...choice.settings };
}

export function keyOf(settings: ImportSettings): string {
  return JSON.stringify(settings, ORDER);
}

/** A reader no longer offers what has been answered, and the user may yet change their mind. */
function rowsOf(answers: readonly Row[], outcome: Outcome): Row[] {
  const guessed = (outcome.level ? outcome.guesses : []).map((question) => ({
    question,
    chosen: question.choices[0],
  }));
  const asked = !outcome.level && outcome.question ? [{ question: outcome.question }] : [];
  const rows: Row[] = [...asked, ...answers, ...guessed];
  const hasRooms = !outcome.level || 'rooms' in outcome.level;
  return ORDER.filter((setting) => hasRooms || setting !== 'roomSize').flatMap(
    (setting) => rows.find(({ question }) => question.setting === setting) ?? [],
  );
}

interface Matter {
  path: string;
  settings: ImportSettings;
  outcome: Outcome;
  waiting: number;
}

/** Shows the dialog, and resolves when the user has decided or left it. */
export function inquire({ jobs, wait }: Background, { path, waiting, ...first }: Matter): Promise<Verdict> {
  const fileName = nameIn(path);
  const known = new Map<string, Promise<Outcome>>();
  let { settings } = first;
  let answers: Row[] = [];
  let additions = 0;
  let isSettled = false;
  let lastPreview: Promise<unknown> = Promise.resolve();

  function read(wanted: ImportSettings): Promise<Outcome> {
    const key = keyOf(wanted);
    const outcome = known.get(key) ?? jobs.read(path, wanted);
    known.set(key, outcome);
    return outcome;
  }

  async function levelUnder(wanted: ImportSettings, depth = ORDER.length): Promise<Level | null> {
    const outcome = await read(wanted);
    if (outcome.level) return outcome.level;
    const next = outcome.question?.choices[0];
    return next && depth > 0 ? levelUnder({ ...wanted, ...next.settings }, depth - 1) : null;
  }

  /** One at a time, so that the reading of an answer never waits behind them all. */
  function preview(wanted: ImportSettings): Promise<Level | null> {
    const level = lastPreview.then(() => levelUnder(wanted));
    lastPreview = level;
    return level;
  }

  return new Promise((resolve) => {
    function show(outcome: Outcome, isReading = false): void {
      const facts = { fileName, waiting, settings, outcome, isReading, additions };
      const rows = rowsOf(answers, outcome);
      if (!isSettled) useInquiry.setState({ inquiry: { ...facts, rows, choose, preview, addFiles, settle } });
    }

    async function readAgain(): Promise<void> {
      const wanted = settings;
      show(useInquiry.getState().inquiry?.outcome ?? first.outcome, true);
      const outcome = await wait(`Reading ${fileName}`, read(wanted)).catch((thrown: unknown) => ({
        message: messageOf(thrown),
      }));
      if (wanted === settings) show(outcome);
    }

    function choose(question: Question, chosen: Choice): void {
      settings = answered(settings, question, chosen);
      const holds = ({ question: { setting } }: Row): boolean =>
        setting !== question.setting && settings[setting] !== undefined;
      answers = [...answers.filter(holds), { question, chosen }];
      void readAgain();
    }

    async function addFiles(given: readonly Given[]): Promise<void> {
      const before = await read(settings);
      await wait('Reading the files', jobs.takeSiblings(withoutHandles(given)));
      known.clear();
      additions += 1;
      await readAgain();
      const isSame = wordsOf(await read(settings)) === wordsOf(before);
      if (isSame) notify('error', `That is not what ${fileName} is missing`);
      else setView({ notice: null });
    }

    function settle(verdict: Verdict): void {
      isSettled = true;
      stopWatching();
      useInquiry.setState({ inquiry: null });
      resolve(verdict);
    }

    show(first.outcome);
    setView({ dialog: { type: 'question' } });
    const stopWatching = useView.subscribe(({ dialog }) => {
      if (dialog?.type !== 'question') settle({ others: 'leave' });
    });
  });
}
