import { SIZE, rules, type Cafe, type Keepsake } from '@pocket-arcade/core/cozy-cafe';
import {
  PrimaryButton,
  bakeLater,
  createContext,
  createPen,
  releaseContext,
  type Baked,
  type SlotProps,
} from '@pocket-arcade/stage';
import { useRef, type ReactElement } from 'react';
import { WHOLE } from '../art/easel.ts';
import { growTree } from '../art/tree.ts';
import type { Text } from '../text.ts';
import { drawKeepsake, type Table } from './keepsake.ts';

type Props = SlotProps<Cafe, Text>;

const SAVE_ICON = 'M10 3v10M6 9l4 4 4-4M4 17h12';
const SCALE = 1.5;

/** Paints the keepsake afresh, without a host's pictures: one from another origin would make it unreadable. */
function download(keepsake: Keepsake, { t, owner }: Props, element: HTMLElement): void {
  const font = getComputedStyle(element).fontFamily;
  const context = createContext(SCALE * SIZE.width, SCALE * SIZE.height);
  const pen = createPen(context, font);
  const stills = new Map<string, Baked>();
  const still: Table['still'] = (name, area, paint, onto = pen) => {
    const draw = stills.get(name) ?? bakeLater(area, SCALE, paint, font);
    stills.set(name, draw);
    draw(onto.context);
  };
  const tree = keepsake.stamps.includes('tree') ? growTree(keepsake.treeSeed) : null;
  context.scale(SCALE, SCALE);
  drawKeepsake(
    { pen, t, font, owner, still, tall: false, view: WHOLE, print: () => null },
    keepsake,
    tree,
    Infinity,
  );
  for (const draw of stills.values()) draw.release();
  context.canvas.toBlob((blob) => {
    releaseContext(context);
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    Object.assign(element.ownerDocument.createElement('a'), { href, download: `${rules.id}.png` }).click();
    URL.revokeObjectURL(href);
  });
}

export function SaveKeepsake(props: Props): ReactElement | null {
  const { keepsake } = props.snapshot;
  const box = useRef<HTMLDivElement>(null);
  if (!keepsake) return null;
  return (
    <div className="keep" ref={box}>
      <PrimaryButton icon={SAVE_ICON} onPress={() => box.current && download(keepsake, props, box.current)}>
        {props.t('saveKeepsake')}
      </PrimaryButton>
    </div>
  );
}
