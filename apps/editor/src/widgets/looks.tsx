import { FIGURE_LOOKS, THING_LOOKS, type Quest } from '@pocket-arcade/core';
import { STOCK_LOOKS, stockDrawing } from '@pocket-arcade/mercy-quest/painters';
import { ChevronDown, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { spriteOf } from '../canvas/pictures.ts';
import { addDrawings } from '../commands/kit.ts';
import { createThing } from '../document/edits.ts';
import { namesIn } from '../document/kit.ts';
import { inWords } from '../document/names.ts';
import { openDialog } from '../state/view.ts';
import { Chooser, type Option } from './chooser.tsx';
import { Labelled } from './fields.tsx';
import { IconButton } from './icon-button.tsx';
import { Picture } from './picture.tsx';

type Role = 'figure' | 'thing';

export function pictureOfLook(quest: Quest, look: string, role: Role = 'thing'): HTMLCanvasElement {
  return spriteOf(createThing(role === 'figure' ? 'person' : 'thing', { look }), quest).canvas;
}

/** The world's own first. */
export function looksFor({ art = [] }: Pick<Quest, 'art'>, role: Role): string[] {
  const own = art
    .filter(({ kind }) => (role === 'thing' ? kind !== 'joining' : kind === 'figure'))
    .map(({ name }) => name);
  return [...new Set([...own, ...(role === 'figure' ? FIGURE_LOOKS : THING_LOOKS)])].filter(Boolean);
}

interface Props {
  quest: Quest;
  label: string;
  role: Role;
  value: string;
  /** What it is called and looks like with no look, if it may have none. */
  usual?: { label: string; picture: () => HTMLCanvasElement };
  onChange: (look: string) => void;
}

/** Picks a look by its picture, and leads to changing it or drawing another. */
export function LookInput({ quest, label, role, value, usual, onChange }: Props): ReactElement {
  const optionOf = (look: string): Option & { picture: () => HTMLCanvasElement } => ({
    ...(look === '' && usual
      ? usual
      : { label: inWords(look || 'none'), picture: () => pictureOfLook(quest, look, role) }),
    choose: () => onChange(look),
  });
  const chosen = optionOf(value);
  const own = namesIn(quest, 'look').indexOf(value);
  const stock = STOCK_LOOKS.find((look) => look === value);
  const drawAnother = (): void => openDialog({ type: 'new-drawing', kind: role, wear: onChange });

  function redraw(): void {
    if (own >= 0) return openDialog({ type: 'drawing', index: own });
    if (!stock) return drawAnother();
    const index = addDrawings(quest, [{ ...stockDrawing(stock), name: `my ${stock}` }], { wear: onChange });
    if (index !== null) openDialog({ type: 'drawing', index });
  }

  return (
    <Labelled label={label}>
      {(id) => (
        <div className="with-button">
          <Chooser
            id={id}
            name={`${label}: ${chosen.label}`}
            label="Looks"
            isGrid
            options={() => [...(usual ? [''] : []), ...looksFor(quest, role)].map(optionOf)}
            more={() => [{ label: 'Draw a new one…', icon: Plus, choose: drawAnother }]}
          >
            <Picture source={chosen.picture()} className="look" />
            <span>{chosen.label}</span>
            <ChevronDown aria-hidden />
          </Chooser>
          <IconButton
            icon={Pencil}
            label={own >= 0 ? 'Edit this drawing' : stock ? 'Draw on a copy' : 'Draw a look'}
            onPress={redraw}
          />
        </div>
      )}
    </Labelled>
  );
}
