import type { ReactElement, ReactNode } from 'react';

function download(name: string, data: unknown): void {
  const file = new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: 'application/json' });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name, target: '_self' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface DownloadProps {
  name: string;
  data: unknown;
  className?: string;
}

export function Download({ name, data, className }: DownloadProps): ReactElement {
  return (
    <button
      type="button"
      className={className}
      aria-label={`Download ${name}`}
      onClick={() => download(name, data)}
    >
      <svg viewBox="0 0 16 16" aria-hidden>
        <path d="M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10" />
      </svg>
      {name}
    </button>
  );
}

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  className?: string;
  onFiles: (files: [File, ...File[]]) => void;
  children: ReactNode;
}

/** The unseen input covers the button, so a file can be dropped on it too. */
export function FileButton({ className = '', onFiles, children, ...rest }: FileButtonProps): ReactElement {
  return (
    <label className={`button file-button ${className}`}>
      {children}
      <input
        {...rest}
        type="file"
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          // Otherwise the same file, once mended, could not be chosen again.
          target.value = '';
          if (first) onFiles([first, ...others]);
        }}
      />
    </label>
  );
}

/** One byte past a reader's limit is enough for it to refuse the file, however large that is. */
export async function bytesOf(file: File, mostBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer());
}
