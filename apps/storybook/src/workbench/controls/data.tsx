// Controls for a title's own data: files of levels, and lists that are typed.
import { readValue } from '@pocket-arcade/element/values';
import { useState, type ReactElement } from 'react';
import { EDITOR } from '../../addresses.ts';
import { FileButton, bytesOf } from '../../parts/files.tsx';
import { RemoveButton } from '../../parts/inputs.tsx';
import { notLoaded } from '../../parts/notices.tsx';
import { accepts, checkFields } from '../changes.ts';
import type { ControlProps } from './control.ts';

const MOST_TYPED_CHARACTERS = 500_000;

/** What the first of the title's stories that sets this prop, and runs, sets it to. */
function exampleFor({ bench, settings, name }: ControlProps): unknown {
  const page = { ...settings.page, preset: {} };
  return bench.examples.find((props) => name in props && accepts(page, props))?.[name];
}

function ExampleButton({
  onExample,
  ...props
}: ControlProps & { onExample: (example: unknown) => void }): ReactElement | null {
  const [example] = useState(() => exampleFor(props));
  return example === undefined ? null : (
    <button type="button" onClick={() => onExample(example)}>
      Try an example
    </button>
  );
}

interface FilesProps extends ControlProps {
  multiple?: boolean;
  read: (files: [File, ...File[]]) => Promise<unknown>;
}

function FilesControl({ multiple, read, ...props }: FilesProps): ReactElement {
  const { label, value, offer } = props;
  const names = [value ?? []].flat().map((file: { name?: string }) => file.name || label);
  return (
    <>
      {names.length > 0 && (
        <div className="list-item">
          <p className="chosen">{names.join(', ')}</p>
          <RemoveButton label="Remove" onClick={() => offer(() => null)} />
        </div>
      )}
      <div className="buttons">
        <FileButton multiple={multiple} onFiles={(files) => offer(() => read(files))}>
          {multiple ? 'Choose files' : 'Choose a file'}
        </FileButton>
        {names.length === 0 && <ExampleButton {...props} onExample={(example) => offer(() => example)} />}
      </div>
    </>
  );
}

async function readLevel(file: File, kind: 'maze' | 'quest'): Promise<unknown> {
  const { MOST_BYTES, exportLevel, importLevel } = await import('@pocket-arcade/levels').catch(notLoaded);
  const { level } = importLevel(await bytesOf(file, MOST_BYTES), { fileName: file.name, kind });
  return JSON.parse(exportLevel(level).text);
}

function EditorLink(): ReactElement {
  return (
    <p className="hint">
      Draw one in <a href={EDITOR}>the level editor</a>.
    </p>
  );
}

export function WorldControl(props: ControlProps): ReactElement {
  return (
    <>
      <FilesControl {...props} read={([file]) => readLevel(file, 'quest')} />
      <EditorLink />
    </>
  );
}

export function MazesControl(props: ControlProps): ReactElement {
  return (
    <>
      <FilesControl
        {...props}
        multiple
        read={(files) => Promise.all(files.map((file) => readLevel(file, 'maze')))}
      />
      <EditorLink />
    </>
  );
}

async function readJson(file: File): Promise<unknown> {
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new Error(`${file.name} is not a JSON file.`);
  }
}

export function ReplayControl(props: ControlProps): ReactElement {
  return <FilesControl {...props} read={([file]) => readJson(file)} />;
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return value === null || Object(value).length === 0 ? '' : JSON.stringify(value, null, 2);
}

/** It is read as the element reads an attribute, so that whatever it takes can be written as one. */
export function TypedControl(props: ControlProps): ReactElement {
  const { settings, name, label, value, offer } = props;
  // What is wrong stays in the box to be mended, while the game keeps the last that was right.
  const [draft, setDraft] = useState<{ text: string; beside: unknown } | null>(null);
  const text = draft && textOf(draft.beside) === textOf(value) ? draft.text : textOf(value);

  function type(typed: string): void {
    setDraft({ text: typed, beside: value });
    offer(async () => {
      const kind = { type: 'data', shape: 'typed' } as const;
      const read = typed.trim() === '' ? null : await readValue(name, kind, typed, () => Promise.resolve());
      if (read !== null) checkFields(settings.page, name, read);
      setDraft({ text: typed, beside: read });
      return read;
    });
  }

  return (
    <>
      <textarea
        className="data"
        aria-label={label}
        rows={text === '' ? 2 : 6}
        maxLength={MOST_TYPED_CHARACTERS}
        spellCheck={false}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      {text === '' && <ExampleButton {...props} onExample={(example) => type(textOf(example))} />}
    </>
  );
}
