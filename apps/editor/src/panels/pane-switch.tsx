import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { setView, useView, type Pane } from '../state/view.ts';
import { Verdict } from './checks.tsx';

const PANES: [Pane, ReactNode][] = [
  ['palette', 'Draw'],
  ['inspector', 'Inspect'],
  [
    'checks',
    <>
      Checks <Verdict />
    </>,
  ],
];

/** Chooses the one pane that a small screen has room for. On a large one, the pane in use gets the most room. */
export function PaneSwitch(): ReactElement {
  const pane = useView((view) => view.pane);
  // While things are being placed, it is the palette that is needed.
  const inspected = useView(({ tool, selection }) =>
    tool === 'place' || !selection
      ? null
      : selection.type === 'thing'
        ? `thing ${selection.id}`
        : selection.type,
  );
  const isDrawing = useView(({ tool }) => tool === 'pencil' || tool === 'place');
  useEffect(() => {
    if (inspected) setView({ pane: 'inspector' });
    else if (isDrawing) setView({ pane: 'palette' });
  }, [inspected, isDrawing]);
  return (
    <nav className="pane-switch" aria-label="Panes" data-pane={pane}>
      {PANES.map(([name, label]) => (
        <Button
          key={name}
          className="button plain"
          aria-pressed={name === pane}
          onPress={() => setView({ pane: name })}
        >
          {label}
        </Button>
      ))}
    </nav>
  );
}
