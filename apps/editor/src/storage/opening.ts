// Opens whatever is chosen, dropped or pasted, always as new levels.
import { count, readLevel, type Level } from '@pocket-arcade/levels';
import { useDocument } from '../state/document.ts';
import { closeDialog, notify, setView, useView } from '../state/view.ts';
import { asking, inBackground, type Background } from './background.ts';
import { nameIn, type Outcome, type Success } from './batch.ts';
import { withoutHandles, type Given } from './given.ts';
import { inquire, lacksFile, needsInquiry, useInquiry, type Verdict } from './inquiry.ts';
import { listLevels } from './levels.ts';
import { addLevels, levelOf, openAsNew } from './library.ts';

const FAILURE = 'That could not be opened';
const MOST_LINES = 12;

/** The files that open levels came from or were saved to, where the browser can write back to them. */
export const handles = new Map<string, FileSystemFileHandle>();

interface Read<Result extends Outcome = Outcome> {
  path: string;
  outcome: Result;
}

function fewOf(lines: readonly string[]): string[] {
  const more = lines.length > MOST_LINES ? [`And ${lines.length - MOST_LINES} more.`] : [];
  return [...lines.slice(0, MOST_LINES), ...more];
}

function tell(done: string, faults: readonly string[], notes: readonly string[]): void {
  if (faults.length === 0) return notify('note', done, ...fewOf(notes));
  const title = `${done}, but ${count(faults.length, 'file')} could not be opened`;
  notify('error', title, ...fewOf([...faults, ...notes]));
}

/** So that a download of all levels can be opened where some of them still are. */
async function withoutOwn(levels: readonly Level[]): Promise<Level[]> {
  const names = new Set(levels.map(({ name }) => name));
  const own = new Set<string>();
  for (const card of (await listLevels()).cards.filter(({ name }) => names.has(name))) {
    const level = await levelOf(card);
    if (level) own.add(JSON.stringify(readLevel(level)));
  }
  return levels.filter((level) => !own.has(JSON.stringify(level)));
}

async function addSeveral(taken: readonly Read<Success>[], faults: readonly string[]): Promise<void> {
  const levels = await withoutOwn(taken.map(({ outcome }) => outcome.level));
  await addLevels(levels);
  await listLevels();
  const known = taken.length - levels.length;
  setView({ dialog: { type: 'library' } });
  tell(`Added ${count(levels.length, 'level')}`, faults, [
    ...(known > 0 ? [`You already have ${known} of the ${taken.length}.`] : []),
    ...taken.flatMap(({ path, outcome }) => outcome.notes.map((note) => `${nameIn(path)}: ${note}`)),
  ]);
}

async function readAll(background: Background, given: Given[]): Promise<Read[]> {
  const all: Read[] = [];
  for (const path of await background.jobs.take(withoutHandles(given)))
    all.push({ path, outcome: await background.jobs.read(path, {}) });
  if (all.length === 0) throw new Error('It holds no files.');
  return all;
}

async function open(background: Background, given: Given[]): Promise<void> {
  const what = given.length === 1 ? nameIn(given[0]?.path ?? '') : count(given.length, 'file');
  const all = await background.wait(`Reading ${what}`, readAll(background, given));
  const taken: Read<Success>[] = [];
  const faults: string[] = [];
  let waiting = all.filter(({ outcome }) => needsInquiry(outcome)).length;
  let others: Verdict['others'] = 'ask';

  for (const { path, outcome } of all) {
    const isOpenEnded = needsInquiry(outcome);
    if (isOpenEnded) waiting -= 1;
    if (outcome.level && (!isOpenEnded || others === 'take')) taken.push({ path, outcome });
    else if (!outcome.level && !isOpenEnded) faults.push(outcome.message);
    else if (others !== 'leave') {
      const verdict = await inquire(background, { path, settings: {}, outcome, waiting });
      if (verdict.taken) taken.push({ path, outcome: verdict.taken });
      if (verdict.others !== 'ask') others = verdict.others;
    }
  }

  if (useView.getState().dialog?.type === 'question') closeDialog();
  const [first, second] = taken;
  if (second) return background.wait('Adding the levels', addSeveral(taken, faults), false);
  if (first) {
    openAsNew(first.outcome.level);
    const handle = given.find(({ path }) => path === first.path)?.handle;
    // Saving writes our own format, and must not replace a file of another.
    if (handle && first.outcome.isOurs) handles.set(useDocument.getState().id, handle);
    tell(`Opened ${nameIn(first.path)}`, faults, first.outcome.notes);
  } else if (faults.length > 0)
    notify('error', FAILURE, ...fewOf(faults), 'The level that you had open is as it was.');
}

let lastOpening = Promise.resolve();

/** Files that come while a level is waiting for one are for that level. */
export function openFiles(coming: Promise<Given[]>): Promise<void> {
  return asking(FAILURE, async () => {
    const given = await coming;
    const { inquiry } = useInquiry.getState();
    if (inquiry && lacksFile(inquiry.outcome)) return inquiry.addFiles(given);
    inquiry?.settle({ others: 'leave' });
    lastOpening = lastOpening.then(() =>
      asking(FAILURE, () => inBackground((background) => open(background, given))),
    );
    await lastOpening;
  });
}

export function openText(text: string): Promise<void> {
  useInquiry.getState().inquiry?.settle({ others: 'leave' });
  return openFiles(Promise.resolve([{ path: 'Pasted level', file: new Blob([text]) }]));
}
