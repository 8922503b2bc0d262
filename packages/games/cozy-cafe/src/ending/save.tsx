import { SIZE, rules, type Cafe, type Keepsake } from '@pocket-arcade/core/cozy-cafe';
import {
  PrimaryButton,
  bakeLater,
  createContext,
  createLookahead,
  createPen,
  nextTask,
  releaseContext,
  type Baked,
  type Context,
  type SlotProps,
} from '@pocket-arcade/stage';
import { useRef, type ReactElement } from 'react';
import { growTree } from '../art/tree.ts';
import type { Text } from '../text.ts';
import { CLOTH, drawKeepsake, type Table } from './keepsake.ts';

type Props = SlotProps<Cafe, Text>;

const SAVE_ICON = 'M10 3v10M6 9l4 4 4-4M4 17h12';
const SCALE = 1.5;

/** Bakes all that a painting needs, a slice a task. */
async function bakeInSlices(paint: (context: Context) => void): Promise<void> {
  const progress = { isBaked: false };
  while (!progress.isBaked) {
    createLookahead()('keepsake', (context) => {
      paint(context);
      progress.isBaked = true;
    });
    await nextTask();
  }
}

/** A canvas only lists its strokes until it is copied, so each layer is copied in the task that paints it. */
async function layCloth(context: Context): Promise<void> {
  for (const layer of CLOTH) {
    const copy = createContext(1, 1);
    layer(createPen(context));
    copy.drawImage(context.canvas, 0, 0);
    releaseContext(copy);
    await nextTask();
  }
}

/** Paints the keepsake afresh, without a host's pictures: one from another origin would make it unreadable. */
async function download(keepsake: Keepsake, props: Props, element: HTMLElement): Promise<void> {
  const { owner } = props;
  // Isolated, so that each line runs in the direction of its own script.
  const t: Props['t'] = (key, values) => `\u2068${props.t(key, values)}\u2069`;
  const font = getComputedStyle(element).fontFamily;
  const context = createContext(SCALE * SIZE.width, SCALE * SIZE.height);
  const stills = new Map<string, Baked>();
  const tree = keepsake.stamps.includes('tree') ? growTree(keepsake.treeSeed) : null;
  function paintThings(sheet: Context): void {
    const pen = createPen(sheet, font);
    const still: Table['still'] = (name, area, paint, onto = pen) => {
      const draw = stills.get(name) ?? bakeLater(area, SCALE, paint, font);
      stills.set(name, draw);
      draw(onto.context);
    };
    drawKeepsake({ pen, t, font, owner, still, tall: false, print: () => null }, keepsake, tree, Infinity);
  }
  context.scale(SCALE, SCALE);
  await layCloth(context);
  await bakeInSlices(paintThings);
  paintThings(context);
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
      <PrimaryButton
        icon={SAVE_ICON}
        onPress={() => box.current && void download(keepsake, props, box.current)}
      >
        {props.t('saveKeepsake')}
      </PrimaryButton>
    </div>
  );
}
