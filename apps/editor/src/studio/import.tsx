import { DRAWING_KINDS, LARGEST_DRAWING, type Quest } from '@pocket-arcade/core';
import { count, messageOf } from '@pocket-arcade/levels';
import { useEffect, useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { addDrawings } from '../commands/kit.ts';
import { isTile } from '../document/art.ts';
import { withReplaced } from '../document/kit.ts';
import { inWords } from '../document/names.ts';
import type { DialogOf } from '../state/dialog.ts';
import { edit } from '../state/document.ts';
import { announce } from '../state/remarks.ts';
import { goBack, setView } from '../state/view.ts';
import { fromFiles } from '../storage/given.ts';
import { openFiles } from '../storage/opening.ts';
import { attempt } from '../widgets/attempt.ts';
import { ChoiceInput, FlagInput, NumberInput } from '../widgets/fields.tsx';
import { Sheet } from '../widgets/sheet.tsx';
import { ImagePicture, Preview } from './pictures.tsx';
import { allFramesOf } from './pixels.ts';
import { imageOfPixels, readPng, useSheetFile } from './png.ts';
import {
  KIND_NOUNS,
  ROW_USES,
  cutSheet,
  cuttingLike,
  guessCutting,
  reduced,
  scalesOf,
  usualRows,
  type Cutting,
  type Pixels,
} from './sheet.ts';

const MOST_ROWS_ASKED = 8;

interface Props {
  quest: Quest;
  dialog: DialogOf<'sheet'>;
}

function CuttingFields({
  pixels,
  cutting,
  onChange,
}: {
  pixels: Pixels;
  cutting: Cutting;
  onChange: (cutting: Cutting) => void;
}): ReactElement {
  const { kind, scale, width, height, rows } = cutting;
  const scales = useMemo(() => scalesOf(pixels), [pixels]);
  const isOpaque = useMemo(() => !pixels.colours.includes(0), [pixels]);
  const resize = (size: Partial<Cutting>): void =>
    onChange({
      ...cutting,
      ...size,
      ...(size.height && { rows: usualRows(Math.floor(pixels.height / scale / size.height)) }),
    });
  const hasPieces = pixels.width / scale > width || pixels.height / scale > height;
  return (
    <div className="fields">
      <ChoiceInput
        label="It is a"
        value={kind}
        choices={DRAWING_KINDS}
        wordsOf={(each) => inWords(KIND_NOUNS[each])}
        onChange={(next) => onChange(guessCutting(pixels, next))}
      />
      {scales.length > 1 && (
        <ChoiceInput
          label="Enlarged"
          value={String(scale)}
          choices={scales.map(String)}
          wordsOf={(times) => (times === '1' ? 'No, keep its size' : `${times} times: bring it down`)}
          onChange={(times) => onChange(guessCutting(pixels, kind, Number(times)))}
        />
      )}
      {!isTile(cutting) &&
        (['width', 'height'] as const).map((side) => (
          <NumberInput
            key={side}
            label={`Frame ${side}`}
            value={cutting[side]}
            lowest={1}
            highest={Math.max(pixels[side] / scale, LARGEST_DRAWING.figure[0])}
            onChange={(length) => resize({ [side]: length })}
          />
        ))}
      {kind === 'figure' &&
        rows.length > 1 &&
        rows
          .slice(0, MOST_ROWS_ASKED)
          .map((use, row) => (
            <ChoiceInput
              key={row}
              label={`Row ${row + 1}`}
              value={use}
              choices={ROW_USES}
              wordsOf={(each) => (each === 'none' ? 'Leave it out' : `Faces ${each}`)}
              onChange={(next) => onChange({ ...cutting, rows: rows.with(row, next) })}
            />
          ))}
      {kind !== 'figure' && hasPieces && (
        <ChoiceInput
          label="Its pieces are"
          value={cutting.isSeparate ? 'separate' : 'frames'}
          choices={['frames', 'separate']}
          wordsOf={(each) => (each === 'frames' ? 'Frames of one drawing' : 'A drawing each')}
          onChange={(next) => onChange({ ...cutting, isSeparate: next === 'separate' })}
        />
      )}
      {isOpaque && (
        <FlagInput
          label="Clear backdrop"
          value={cutting.clearsCorner}
          onChange={(clearsCorner) => onChange({ ...cutting, clearsCorner })}
        />
      )}
    </div>
  );
}

function Cutter({ quest, dialog, pixels }: Props & { pixels: Pixels }): ReactElement {
  const { file, wear, replaces, back } = dialog;
  const old = replaces === undefined ? undefined : quest.art?.[replaces];
  const [cutting, setCutting] = useState(
    () => (old && cuttingLike(pixels, old)) ?? guessCutting(pixels, dialog.kind),
  );
  const { scale, clearsCorner } = cutting;
  const name = file.name.replace(/\.png$/i, '').trim() || 'picture';
  const image = useMemo(
    () => imageOfPixels(reduced(pixels, { scale, clearsCorner })),
    [pixels, scale, clearsCorner],
  );
  const { made, fault } = useMemo(
    () => attempt(() => cutSheet(pixels, cutting, name)),
    [pixels, cutting, name],
  );
  const drawings = made ?? [];
  const [first] = drawings;
  const canReplace = drawings.length === 1 && old?.kind === cutting.kind;

  function add(): void {
    const index = addDrawings(quest, drawings, { wear });
    if (index === null) return;
    setView({
      dialog:
        drawings.length > 1 && !wear
          ? { type: 'art' }
          : { type: 'drawing', index, back: old ? back?.back : back },
    });
  }

  function replace(): void {
    if (!first || !old || replaces === undefined) return;
    edit(withReplaced(quest, 'look', replaces, { ...first, name: old.name }));
    goBack();
    announce(`“${old.name}” is now that picture`);
  }

  const measures = {
    '--across': image.width,
    '--down': image.height,
    '--cut-across': cutting.width,
    '--cut-down': cutting.height,
  } as CSSProperties;
  const foot = (
    <>
      <p role="alert" className="caution">
        {fault}
      </p>
      <div className="row ends">
        {!back && !dialog.kind && (
          <Button
            className="button"
            onPress={() => {
              goBack();
              void openFiles(Promise.resolve(fromFiles([file])));
            }}
          >
            It is a maze
          </Button>
        )}
        {canReplace && (
          <Button className="button outlined" onPress={replace}>
            Replace the drawing
          </Button>
        )}
        <Button className="button primary" isDisabled={!first} onPress={add}>
          {drawings.length > 1 ? `Add ${drawings.length} drawings` : 'Add the drawing'}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet title={`Art from ${file.name}`} foot={foot}>
      <div className="cutter">
        <div className="sheet-picture">
          <div className="paper" style={measures}>
            <ImagePicture image={image} />
            <span className="cuts" />
          </div>
        </div>
        <CuttingFields pixels={pixels} cutting={cutting} onChange={setCutting} />
        {first && (
          <div className="result">
            <Preview drawing={first} />
            <p className="quiet">
              {drawings.length > 1 && `The first of ${drawings.length}: `}
              {cutting.width} × {cutting.height}, {count(allFramesOf(first).length, 'frame')},{' '}
              {count(Object.keys(first.inks).length, 'colour')}
            </p>
          </div>
        )}
      </div>
    </Sheet>
  );
}

export function ImportDialog({ quest, dialog }: Props): ReactElement {
  const { file } = dialog;
  const [read, setRead] = useState<{ file: File; pixels?: Pixels; fault?: string } | null>(null);
  const chooseAnother = useSheetFile({ ...dialog, back: dialog.back ?? null });
  useEffect(() => {
    void readPng(file).then(
      (pixels) => setRead({ file, pixels }),
      (thrown: unknown) => setRead({ file, fault: messageOf(thrown) }),
    );
  }, [file]);
  const { pixels, fault } = read?.file === file ? read : {};
  if (pixels) return <Cutter quest={quest} dialog={dialog} pixels={pixels} />;
  return (
    <Sheet title={`Art from ${file.name}`} size="narrow">
      <p role="alert" className={fault ? 'caution' : 'quiet'}>
        {fault ?? 'Reading…'}
      </p>
      {fault && (
        <Button className="button outlined" onPress={chooseAnother}>
          Choose another…
        </Button>
      )}
    </Sheet>
  );
}
