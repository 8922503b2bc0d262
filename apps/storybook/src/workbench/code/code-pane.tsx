import { Highlight, type PrismTheme } from 'prism-react-renderer';
import { useRef, useState, type ReactElement } from 'react';
import { Download } from '../../parts/files.tsx';
import type { Snippet } from './recipe.ts';

const COLOURS: PrismTheme = {
  plain: {},
  styles: [
    { types: ['keyword', 'operator'], style: { color: '#c9a7ff' } },
    { types: ['tag', 'class-name'], style: { color: '#ff9fb2' } },
    { types: ['attr-name', 'script'], style: { color: '#8fd8ff' } },
    { types: ['string', 'attr-value'], style: { color: '#a8e6a1' } },
    { types: ['number', 'boolean'], style: { color: '#ffd166' } },
    { types: ['punctuation'], style: { color: '#a59fc2' } },
  ],
};

export function CodePane({ snippet }: { snippet: Snippet }): ReactElement {
  const { command, code, syntax, files, place } = snippet;
  const block = useRef<HTMLPreElement>(null);
  const [last, setLast] = useState({ code: '', outcome: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, outcome: 'Copied' });
    } catch {
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setLast({ code, outcome: 'Selected' });
    }
  }

  return (
    <div className="code-pane">
      <div className="code-scroll" role="region" aria-label="Code" tabIndex={0}>
        <div className="steps">
          <p className="command">
            <code>{command}</code>
          </p>
          {Object.keys(files).length > 0 && (
            <p className="buttons">
              <span className="hint">Save {place}</span>
              {Object.entries(files).map(([name, data]) => (
                <Download key={name} name={name} data={data} />
              ))}
            </p>
          )}
        </div>
        <Highlight code={code.trimEnd()} language={syntax} theme={COLOURS}>
          {({ tokens, getTokenProps }) => (
            <pre ref={block}>
              {tokens.map((line, row) => (
                <div key={row}>
                  {line.map((token, column) => (
                    <span key={column} style={getTokenProps({ token }).style}>
                      {token.content}
                    </span>
                  ))}
                </div>
              ))}
            </pre>
          )}
        </Highlight>
      </div>
      <button type="button" className="primary copy" aria-live="polite" onClick={() => void copy()}>
        {last.code === code ? last.outcome : 'Copy'}
      </button>
    </div>
  );
}
