import { errorsOf } from '@pocket-arcade/core';
import { formatsFor, type Format, type Level } from '@pocket-arcade/levels';
import { Copy, Download, Link } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { pictureOfLevel } from '../canvas/pictures.ts';
import { useChecks } from '../checks/live.ts';
import { writeHash, type Purpose } from '../share/link.ts';
import { snippetOf } from '../share/snippet.ts';
import { useLevel } from '../state/document.ts';
import { download, downloadLevel, fileNameOf } from '../storage/files.ts';
import { Sheet } from '../widgets/sheet.tsx';

const FORMAT_NAMES: Record<Format, string> = {
  json: 'JSON',
  text: 'Level text',
  ascii: 'ASCII',
  csv: 'CSV',
  array: 'p5.js array',
  tiled: 'Tiled',
};
const LARGEST_PICTURE_PIXELS = 8192;
/** Many chat and mail programs cut a longer link. */
const SAFE_LINK_CHARACTERS = 8000;

/** What the last action did. `text` is shown to be copied by hand when the clipboard refuses. */
interface Outcome {
  lines: readonly string[];
  text?: string;
}

async function copied(what: string, text: string, ...notes: string[]): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(text);
    return { lines: [`Copied ${what}.`, ...notes] };
  } catch {
    return { lines: [`The browser would not copy ${what}. Here it is:`], text };
  }
}

async function copyLink(level: Level, purpose: Purpose): Promise<Outcome> {
  const link = location.href.replace(/#.*/, '') + (await writeHash(level, purpose));
  const notes =
    link.length > SAFE_LINK_CHARACTERS
      ? [`It has ${link.length} characters, and some programs cut a link so long.`]
      : [];
  return copied('the link', link, ...notes);
}

export function ExportDialog(): ReactElement {
  const level = useLevel();
  const snippet = useMemo(() => snippetOf(level), [level]);
  const hasErrors = useChecks(({ findings }) => errorsOf(findings?.problems ?? []).length > 0);
  const [outcome, setOutcome] = useState<Outcome>({ lines: [] });
  const downloadPicture = (): void =>
    pictureOfLevel(level, LARGEST_PICTURE_PIXELS).toBlob(
      (blob) => blob && download(fileNameOf(level, '.png'), blob),
    );

  return (
    <Sheet title="Export">
      {hasErrors && (
        <p className="caution">This level has errors. The game will show them instead of playing it.</p>
      )}
      <div className="export">
        <div>
          <h3>For your site</h3>
          <textarea className="input code" aria-label="JSX snippet" readOnly wrap="off" value={snippet} />
          <Button className="button primary" onPress={() => void copied('the JSX', snippet).then(setOutcome)}>
            <Copy aria-hidden />
            Copy JSX
          </Button>
        </div>
        <div>
          <h3>As a link</h3>
          <p className="quiet">The whole level is in the link. Nothing is uploaded.</p>
          <div className="row">
            {(['play', 'open'] as const).map((purpose) => (
              <Button
                key={purpose}
                className="button outlined"
                onPress={() => void copyLink(level, purpose).then(setOutcome)}
              >
                <Link aria-hidden />
                Link to {purpose}
              </Button>
            ))}
          </div>
          <h3>As a file</h3>
          <div className="row">
            {formatsFor(level).map((format) => (
              <Button
                key={format}
                className="button outlined"
                onPress={() =>
                  setOutcome({
                    lines: [`Downloaded as ${FORMAT_NAMES[format]}.`, ...downloadLevel(level, format)],
                  })
                }
              >
                <Download aria-hidden />
                {FORMAT_NAMES[format]}
              </Button>
            ))}
            <Button className="button outlined" onPress={downloadPicture}>
              <Download aria-hidden />
              PNG
            </Button>
          </div>
          <div role="status" className="outcome">
            {outcome.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {outcome.text && (
            <textarea
              className="input"
              aria-label="Text to copy"
              readOnly
              value={outcome.text}
              onFocus={({ target }) => target.select()}
            />
          )}
        </div>
      </div>
    </Sheet>
  );
}
