import { LARGEST_DRAWING, type Drawing, type DrawingKind, type Quest } from '@pocket-arcade/core';
import { count } from '@pocket-arcade/levels';
import { Download, ImageUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { isTile, tileOf, withTile, withoutTile } from '../document/art.ts';
import { faultOfName, isBuiltIn, renamed, withReplaced } from '../document/kit.ts';
import { inWords } from '../document/names.ts';
import { cellsWith } from '../document/uses.ts';
import { edit, retype } from '../state/document.ts';
import { announce } from '../state/remarks.ts';
import { FlagInput, NameInput, NumberInput } from '../widgets/fields.tsx';
import { describeUse } from '../widgets/names.ts';
import { countPixels, evened, resized, sizeOf, withoutSpareInks } from './pixels.ts';
import { downloadPng } from './png.ts';

const HINTS: Record<DrawingKind, string> = {
  tile: 'It fills a cell. The ground shows where it is clear.',
  joining: 'At the top are a lone tile and the four inner corners, and below them a patch of two by two.',
  figure: 'It stands in its first frame, and walks through them all. The side faces right.',
  thing: 'It stands with the middle of its lower edge on its cell.',
};

interface Props {
  quest: Quest;
  drawing: Drawing;
  index: number;
  onImport: () => void;
}

function TileFlags({ quest, drawing }: Pick<Props, 'quest' | 'drawing'>): ReactElement {
  const { name } = drawing;
  const tile = tileOf(quest, drawing);
  const isOptional = !isTile(drawing) && !isBuiltIn('look', name) && cellsWith(quest, name) === 0;
  return (
    <>
      {isOptional && (
        <FlagInput
          label="Also a tile"
          value={tile !== undefined}
          onChange={(on) => edit(on ? withTile(quest, name, { blocksMove: true }) : withoutTile(quest, name))}
        />
      )}
      {tile && (
        <>
          <FlagInput
            label="Blocks the way"
            value={tile.blocksMove}
            onChange={(blocksMove) => edit(withTile(quest, name, { blocksMove }))}
          />
          <FlagInput
            label="Blocks sight"
            value={tile.blocksSight}
            onChange={(blocksSight) => edit(withTile(quest, name, { blocksSight }))}
          />
        </>
      )}
    </>
  );
}

export function Settings({ quest, drawing, index, onImport }: Props): ReactElement {
  const { name, kind } = drawing;
  const size = sizeOf(drawing);

  function resize(side: 'width' | 'height', pixels: number): void {
    let lost = 0;
    retype((world) => {
      const before = evened(world.art?.[index] ?? drawing);
      const after = withoutSpareInks(resized(before, { ...sizeOf(before), [side]: pixels }));
      lost = countPixels(before) - countPixels(after);
      return withReplaced(world, 'look', index, after);
    }, `drawing ${index} ${side}`);
    if (lost > 0) announce(`That cuts off ${count(lost, 'pixel')}`);
  }

  return (
    <div className="settings">
      <NameInput
        label="Name"
        value={name}
        faultOf={(next) => faultOfName(quest, 'look', next, index)}
        onChange={(next) => retype((world) => renamed(world, 'look', index, next), `drawing ${index} name`)}
      />
      {isBuiltIn('look', name) && <p className="caution">It takes the place of the game's own “{name}”.</p>}
      {!isTile(drawing) && (
        <div className="pairs">
          {(['width', 'height'] as const).map((side, axis) => (
            <NumberInput
              key={side}
              label={inWords(side)}
              value={size[side]}
              lowest={1}
              highest={LARGEST_DRAWING[kind][axis] ?? 1}
              onChange={(pixels) => resize(side, pixels)}
            />
          ))}
        </div>
      )}
      {kind !== 'figure' && <TileFlags quest={quest} drawing={drawing} />}
      <p className="quiet">
        {HINTS[kind]} {describeUse(quest, 'look', name)}.
      </p>
      <div className="row">
        <Button className="button outlined" onPress={onImport}>
          <ImageUp aria-hidden />
          From a PNG…
        </Button>
        <Button className="button outlined" onPress={() => downloadPng(drawing)}>
          <Download aria-hidden />
          As a PNG
        </Button>
      </div>
    </div>
  );
}
