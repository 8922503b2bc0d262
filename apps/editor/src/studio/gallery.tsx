import { DRAWING_KINDS, type Drawing, type DrawingKind, type Quest } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { STOCK_LOOKS, joiningTemplate, stockDrawing } from '@pocket-arcade/mercy-quest/painters';
import { CopyPlus, ImageUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { addDrawings, deleteItem } from '../commands/kit.ts';
import { tileOf } from '../document/art.ts';
import { inWords } from '../document/names.ts';
import type { DialogOf } from '../state/dialog.ts';
import { openDialog, setView } from '../state/view.ts';
import { Bench } from '../widgets/bench.tsx';
import { Card } from '../widgets/card.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { describeUse } from '../widgets/names.ts';
import { Sheet } from '../widgets/sheet.tsx';
import { FramePicture } from './pictures.tsx';
import { allFramesOf, blankDrawing } from './pixels.ts';
import { useSheetFile } from './png.ts';
import { KIND_NOUNS } from './sheet.ts';

function Portrait({ drawing: { inks, frames } }: { drawing: Drawing }): ReactElement {
  return <FramePicture inks={inks} frame={frames[0] ?? ['']} className="thumbnail enlarged" />;
}

function SheetButton({ onPress }: { onPress: () => void }): ReactElement {
  return (
    <Button className="button outlined" onPress={onPress}>
      <ImageUp aria-hidden />
      From a PNG…
    </Button>
  );
}

export function GalleryDialog({ quest }: { quest: Quest }): ReactElement {
  const { art = [] } = quest;
  const importSheet = useSheetFile({ back: { type: 'art' } });
  return (
    <Bench title="Art">
      <div className="row starts">
        {DRAWING_KINDS.map((kind) => (
          <Button
            key={kind}
            className="button outlined"
            aria-label={`New ${KIND_NOUNS[kind]}`}
            onPress={() => openDialog({ type: 'new-drawing', kind })}
          >
            <Plus aria-hidden />
            {inWords(KIND_NOUNS[kind])}
          </Button>
        ))}
        <SheetButton onPress={importSheet} />
        <span className="quiet">or drop or paste one</span>
      </div>
      {art.length === 0 && (
        <p className="quiet">What you draw is kept inside this world, and joins the palette.</p>
      )}
      <ul className="cards drawings" aria-label="Drawings">
        {art.map((drawing, index) => {
          const frames = allFramesOf(drawing).length;
          return (
            <Card
              key={index}
              picture={<Portrait drawing={drawing} />}
              title={drawing.name}
              detail={describeUse(quest, 'look', drawing.name)}
              tags={[frames > 1 && count(frames, 'frame')]}
              onPress={() => openDialog({ type: 'drawing', index })}
            >
              <IconButton
                icon={CopyPlus}
                tip="Duplicate"
                label={`Duplicate ${drawing.name}`}
                onPress={() => addDrawings(quest, [drawing], { like: tileOf(quest, drawing) })}
              />
              <IconButton
                icon={Trash2}
                tip="Delete"
                label={`Delete ${drawing.name}`}
                onPress={() => deleteItem('look', index)}
              />
            </Card>
          );
        })}
      </ul>
    </Bench>
  );
}

const PURPOSES: Record<DrawingKind, string> = {
  tile: 'Ground or wall, one cell large.',
  joining: 'Paths, water or hedges, whose edges follow their neighbours.',
  figure: 'A person, an animal or the hero, who may face and walk four ways.',
  thing: 'Anything from a coin to a house.',
};

/** What a drawing of a kind can begin as a copy of. */
function modelsOf({ art = [] }: Quest, kind: DrawingKind): Drawing[] {
  const stock =
    kind === 'joining' ? [joiningTemplate('paving')] : kind === 'tile' ? [] : STOCK_LOOKS.map(stockDrawing);
  return [...stock.map((drawing) => ({ ...drawing, name: `my ${drawing.name}` })), ...art].filter(
    (drawing) => drawing.kind === kind,
  );
}

export function StartDialog({
  quest,
  dialog,
}: {
  quest: Quest;
  dialog: DialogOf<'new-drawing'>;
}): ReactElement {
  const { wear, back = null } = dialog;
  const [kind, setKind] = useState(dialog.kind ?? 'thing');
  const importSheet = useSheetFile({ kind, wear, back });
  const blank = blankDrawing(`my ${KIND_NOUNS[kind]}`, kind);

  function begin(model: Drawing): void {
    const index = addDrawings(quest, [model], {
      wear,
      like: quest.art?.includes(model) ? tileOf(quest, model) : undefined,
    });
    if (index !== null) setView({ dialog: { type: 'drawing', index, back } });
  }

  return (
    <Sheet title="A new drawing">
      {!wear && (
        <div className="row tight kinds" role="group" aria-label="Kind">
          {DRAWING_KINDS.map((each) => (
            <Button key={each} className="button" aria-pressed={each === kind} onPress={() => setKind(each)}>
              {inWords(KIND_NOUNS[each])}
            </Button>
          ))}
        </div>
      )}
      <div className="row spread">
        <p className="quiet">{PURPOSES[kind]} Begin from:</p>
        <SheetButton onPress={importSheet} />
      </div>
      <ul className="cards small drawings" aria-label="Begin from">
        <Card picture={<Portrait drawing={blank} />} title="Blank" onPress={() => begin(blank)} />
        {modelsOf(quest, kind).map((model, index) => (
          <Card
            key={index}
            picture={<Portrait drawing={model} />}
            title={quest.art?.includes(model) ? model.name : inWords(model.name.replace('my ', ''))}
            onPress={() => begin(model)}
          />
        ))}
      </ul>
    </Sheet>
  );
}
