import { errorsOf } from '@pocket-arcade/core';
import { formatsFor, messageOf, type Format, type Level } from '@pocket-arcade/levels';
import { createContext } from '@pocket-arcade/stage';
import { Copy, Download, Link } from 'lucide-react';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { pictureOfLevel } from '../canvas/pictures.ts';
import { useChecks } from '../checks/live.ts';
import { writeHash } from '../share/link.ts';
import { pageOf } from '../share/page.ts';
import type { Purpose } from '../share/purpose.ts';
import { htmlSnippetOf, snippetOf } from '../share/snippet.ts';
import { useLevel } from '../state/document.ts';
import { fileNameOf } from '../storage/archive.ts';
import { download, downloadLevel } from '../storage/files.ts';
import { Sheet } from '../widgets/sheet.tsx';

const FORMAT_NAMES: Record<Format, string> = {
  json: 'JSON',
  text: 'Level text',
  ascii: 'ASCII',
  csv: 'CSV',
  array: 'p5.js array',
  tiled: 'Tiled',
};
/** The longer side of a PNG. */
const PICTURE_PIXELS = { least: 1200, most: 8192 };
/** Many chat and mail programs cut a longer link. */
const SAFE_LINK_CHARACTERS = 8000;

/** What the last action did. `text` is shown to be copied by hand when the clipboard refuses. */
interface Outcome {
  lines: readonly string[];
  isFailure?: boolean;
  text?: string;
}

/** WebKit copies only during the press, so the clipboard is asked at once and gets its text when that is ready. */
async function writeToClipboard(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === 'undefined') return navigator.clipboard.writeText(await text);
  const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

async function copy(what: string, text: Promise<string>): Promise<Outcome> {
  try {
    await writeToClipboard(text);
    return { lines: [`Copied ${what}.`] };
  } catch {
    return { lines: [`The browser would not copy ${what}. Here it is:`], isFailure: true, text: await text };
  }
}

async function copyLink(level: Level, purpose: Purpose): Promise<Outcome> {
  const link = writeHash(level, purpose).then((hash) => location.href.replace(/#.*/, '') + hash);
  const outcome = await copy(`the link to ${purpose}`, link);
  const { length } = await link;
  if (length <= SAFE_LINK_CHARACTERS) return outcome;
  const caution = `It has ${length} characters, and some programs cut a link so long.`;
  return { ...outcome, lines: [...outcome.lines, caution] };
}

function downloadFile(level: Level, format: Format): Outcome {
  return { lines: [`Downloaded as ${FORMAT_NAMES[format]}.`, ...downloadLevel(level, format)] };
}

async function downloadPage(level: Level): Promise<Outcome> {
  const { text, notes } = await pageOf(level);
  download(fileNameOf(level, '.html'), text);
  return { lines: ['Downloaded as an HTML page.', ...notes] };
}

/** A small level is enlarged a whole number of times, which keeps its pixels sharp. */
async function downloadPicture(level: Level): Promise<Outcome> {
  const art = pictureOfLevel(level, PICTURE_PIXELS.most);
  const times = Math.ceil(PICTURE_PIXELS.least / Math.max(art.width, art.height));
  const [width, height] = [times * art.width, times * art.height];
  const context = createContext(width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(art, 0, 0, width, height);
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!blob) throw new Error(`This browser cannot make a picture of ${width} × ${height}.`);
  download(fileNameOf(level, '.png'), blob);
  return { lines: [`Downloaded as a PNG of ${width} × ${height}.`] };
}

function Told({ lines, isFailure, text }: Outcome): ReactElement {
  return (
    <>
      <div role="status" className={isFailure ? 'outcome failure' : 'outcome'}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {text && (
        <textarea
          className="input"
          aria-label="Text to copy"
          readOnly
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}

export function ExportDialog(): ReactElement {
  const level = useLevel();
  const snippets = useMemo(() => ({ JSX: snippetOf(level), HTML: htmlSnippetOf(level) }), [level]);
  const hasErrors = useChecks(({ findings }) => errorsOf(findings?.problems ?? []).length > 0);
  const [outcome, setOutcome] = useState<Outcome>({ lines: [] });
  const latest = useRef<unknown>(null);

  /** What an action says goes as the next begins, and a slow one does not speak after a later one. */
  async function act(action: () => Outcome | Promise<Outcome>): Promise<void> {
    latest.current = action;
    setOutcome({ lines: [] });
    let done: Outcome;
    try {
      done = await action();
    } catch (thrown) {
      done = { lines: [messageOf(thrown)], isFailure: true };
    }
    if (latest.current === action) setOutcome(done);
  }

  function snippet(language: keyof typeof snippets): ReactElement {
    const code = snippets[language];
    return (
      <>
        <textarea
          className="input code"
          aria-label={`${language} snippet`}
          readOnly
          wrap="off"
          value={code}
        />
        <Button
          className="button primary"
          onPress={() => void act(() => copy(`the ${language}`, Promise.resolve(code)))}
        >
          <Copy aria-hidden />
          Copy {language}
        </Button>
      </>
    );
  }

  return (
    <Sheet title="Export" foot={<Told {...outcome} />}>
      {hasErrors && (
        <p className="caution">This level has errors. The game will show them instead of playing it.</p>
      )}
      <div className="export">
        <div>
          <h3>For a React site</h3>
          {snippet('JSX')}
          <h3>For any other site</h3>
          <p className="quiet">
            It needs the files of <code>npx pocket-arcade embed</code> in /arcade.
          </p>
          {snippet('HTML')}
        </div>
        <div>
          <h3>As a link</h3>
          <p className="quiet">The whole level is in the link. Nothing is uploaded.</p>
          <div className="row">
            {(['play', 'open'] as const).map((purpose) => (
              <Button
                key={purpose}
                className="button outlined"
                onPress={() => void act(() => copyLink(level, purpose))}
              >
                <Link aria-hidden />
                Link to {purpose}
              </Button>
            ))}
          </div>
          <h3>As a game</h3>
          <p className="quiet">One file that plays from a disk or on itch.io, and opens here again.</p>
          <div className="row">
            <Button className="button outlined" onPress={() => void act(() => downloadPage(level))}>
              <Download aria-hidden />
              HTML page
            </Button>
          </div>
          <h3>As a file</h3>
          <div className="row">
            {formatsFor(level).map((format) => (
              <Button
                key={format}
                className="button outlined"
                onPress={() => void act(() => downloadFile(level, format))}
              >
                <Download aria-hidden />
                {FORMAT_NAMES[format]}
              </Button>
            ))}
            <Button className="button outlined" onPress={() => void act(() => downloadPicture(level))}>
              <Download aria-hidden />
              PNG
            </Button>
          </div>
        </div>
      </div>
    </Sheet>
  );
}
