// Loaded only for a host's `text`, or for other words of theirs that have accents.
import { nextTask } from '../page/tasks.ts';
import { fillIn, hostsLanguage, type Values } from '../text.ts';
import { SHELL_TEXT } from './english.ts';
import { faultsOf, isLanguageTag } from './faults.ts';
import { learn, spellingOf } from './spelling.ts';
import { LANGUAGE_CSS } from './styles.ts';
import type { Worded } from './worded.ts';

const ACCENTED = /[¡«»¿À-ÖØ-ž]/;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/u;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

type Table = Partial<Record<string, string>>;

/** What this needs of a session. */
interface Game {
  title: { rules: { id: string }; text: object; worded?: () => Promise<Worded> };
  shown: { getState(): { text: object }; setState(state: object): void };
  warn: (error: unknown) => void;
}

/** A game's place in a page, which lasts until `signal` aborts. */
interface Place {
  cabinet: HTMLElement;
  signal: AbortSignal;
  dress: (css: string) => void;
}

/** For each cabinet: the loading of its title's part, and the text that has been shown with all that has loaded. */
const progressOf = new WeakMap<AbortSignal, { wearing?: Promise<void>; shown?: Table }>();
/** The text of each game that was last looked through for faults. */
const checked = new WeakMap<Game, Table>();

function fillInHosts(text: string, values: Values | undefined, { lang }: Table, isDrawn?: boolean): string {
  const filled = fillIn(text, values, spellingOf(lang));
  // A canvas has no styles to say which way a line runs.
  return isDrawn && RIGHT_TO_LEFT.test(text) ? `\u2067${filled}\u2069` : filled;
}

/** A few foreign strings do not turn the English ones round. */
function isRightToLeft(text: Table, english: Table): boolean {
  return (
    Object.values(text).filter((each = '') => RIGHT_TO_LEFT.test(each)).length >
    Object.keys(english).length / 2
  );
}

async function report(game: Game, text: Table, english: Table): Promise<void> {
  if (checked.get(game) === text) return;
  checked.set(game, text);
  if (faultsOf(text, english).length === 0) return;
  const spare = (await game.title.worded?.())?.spare;
  for (const fault of faultsOf(text, english, spare)) game.warn(new Error(fault));
}

/** Gives a cabinet its title's accented letters and styles. Making a font takes a while, so each has a task. */
async function wear({ title }: Game, { cabinet, signal, dress }: Place): Promise<void> {
  const { fonts = [], lettering, css = '' } = (await title.worded?.()) ?? {};
  for (const font of fonts) {
    await nextTask();
    if (!signal.aborted) font.lend(cabinet.ownerDocument, signal);
  }
  if (lettering) Object.assign(lettering.alphabet.glyphs, lettering.more);
  if (!signal.aborted) dress(`[data-arcade="${title.rules.id}"] > &[data-worded] { ${css} }`);
}

/**
 * Readies a game for its host's text, and for the letters of any `others` of their words. It resolves to whether
 * the picture has to be drawn again.
 */
export async function speak(game: Game, others: string, place: Place): Promise<boolean> {
  const { title, shown } = game;
  const { cabinet, signal, dress } = place;
  const text: Table = shown.getState().text;
  const english: Table = { ...SHELL_TEXT, ...title.text };
  const lang = isLanguageTag(text['lang']) ? text['lang'] : undefined;
  const words = Object.values(text).join();
  const isTranslated = !/^en\b/i.test(lang ?? 'en') || ACCENTED.test(words) || OTHER_SCRIPT.test(words);
  hostsLanguage.fillIn = fillInHosts;

  const progress = progressOf.get(signal) ?? {};
  progressOf.set(signal, progress);
  if (isTranslated || ACCENTED.test(others))
    progress.wearing ??= wear(game, place).then(() => (progress.shown = undefined), game.warn);
  await Promise.all([progress.wearing, lang && learn(lang), report(game, text, english)]);
  if (signal.aborted || text !== shown.getState().text || text === progress.shown) return false;

  progress.shown = text;
  if (isTranslated) dress(LANGUAGE_CSS);
  if (isTranslated) cabinet.dataset['worded'] = lang ?? '';
  else delete cabinet.dataset['worded'];
  cabinet.toggleAttribute('data-other-script', OTHER_SCRIPT.test(words));
  cabinet.toggleAttribute('data-right-to-left', isRightToLeft(text, english));
  // The screens were rendered without the language's numbers and the alphabet's new letters.
  shown.setState({});
  return true;
}
