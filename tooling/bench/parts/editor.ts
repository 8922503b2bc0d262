// A stroke in the editor on very large levels, and the memory that a long undo holds.
import { createRandom, type Cell } from '@pocket-arcade/core';
import { exportLevel, generateMaze, type Level } from '@pocket-arcade/levels';
import { Designer, openEditorSite, type EditorSite } from '../../browser/editor.ts';
import { hundredRooms } from '../worlds.ts';

const STROKE_FRAMES = 60;
const UNDO_STEPS = 1000;

function nextFrame({ page }: Designer): Promise<unknown> {
  return page.evaluate(() => new Promise(requestAnimationFrame));
}

/** The script time of the pointer's handlers, React and the painting, for a stroke that moves on each frame. */
async function timeStroke(designer: Designer, [x, y]: Cell, reach: number): Promise<number> {
  const session = await designer.context.newCDPSession(designer.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptSeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
      ?.value ?? NaN;
  const spiral = Array.from({ length: STROKE_FRAMES }, (_, frame): Cell => {
    const radius = reach * (0.4 + (0.6 * frame) / STROKE_FRAMES);
    return [x + Math.round(radius * Math.cos(frame / 6)), y + Math.round(radius * Math.sin(frame / 6))];
  });
  await designer.hold([x, y]);
  await nextFrame(designer);
  const before = await scriptSeconds();
  for (const point of await designer.locate(...spiral)) {
    await designer.page.mouse.move(point.x, point.y);
    await nextFrame(designer);
  }
  const milliseconds = (1000 * ((await scriptSeconds()) - before)) / STROKE_FRAMES;
  await designer.page.mouse.up();
  if (await designer.button('Undo').isDisabled()) throw new Error('The stroke drew nothing.');
  return milliseconds;
}

/** The page's whole heap after so many strokes of about 20 cells, each of which changed the level. */
async function heapAfterStrokes(designer: Designer, [width, height]: Cell): Promise<number> {
  const random = createRandom(1);
  const ends = Array.from({ length: UNDO_STEPS / 2 }, (): Cell[] => {
    const from: Cell = [random.integer(20, width - 20), random.integer(20, height - 20)];
    return [from, [from[0] + random.sign() * 8, from[1] + random.sign() * 12]];
  });
  // The events are made in the page, as real ones would each wait for a frame.
  await designer.board.evaluate(
    (board, points) => {
      for (let stroke = 0; stroke < points.length; stroke++) {
        // Each line is drawn and then erased, so that whatever it held, both are changes.
        const first = stroke - (stroke % 2);
        for (const [type, point] of [
          ['pointerdown', points[first]],
          ['pointermove', points[first + 1]],
          ['lostpointercapture', points[first + 1]],
        ] as const) {
          board.dispatchEvent(
            new PointerEvent(type, {
              pointerId: 1,
              button: 2 * (stroke % 2),
              buttons: 1,
              clientX: point?.x,
              clientY: point?.y,
            }),
          );
        }
      }
    },
    await designer.locate(...ends.flat()),
  );
  await designer.page.locator('[data-keeping=saved]').waitFor();
  const session = await designer.context.newCDPSession(designer.page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}

async function countUndoSteps({ page }: Designer): Promise<number> {
  return page.evaluate(async () => {
    let steps = 0;
    for (; !document.querySelector('[aria-label=Undo]:disabled'); steps++) {
      dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }));
      await Promise.resolve();
    }
    return steps;
  });
}

async function measure(site: EditorSite, level: Level, size: Cell): Promise<Record<string, string | number>> {
  await using designer = await Designer.visit(site);
  const middle: Cell = [size[0] / 2, size[1] / 2];
  await designer.drop('large.json', exportLevel(level).text);
  await designer.verdict();
  const whole = await timeStroke(designer, middle, size[1] / 3);
  while (Number((await designer.board.getAttribute('data-camera'))?.split(' ')[2]) < 16)
    await designer.keys('+');
  const close = await timeStroke(designer, middle, 10);
  await designer.keys('0');
  const megabytes = await heapAfterStrokes(designer, size);
  return {
    'ms a frame, all in view': whole.toFixed(2),
    'ms a frame, zoomed in': close.toFixed(2),
    'undo steps': await countUndoSteps(designer),
    'heap MB': megabytes.toFixed(1),
  };
}

async function run(): Promise<void> {
  await using site = await openEditorSite();
  console.table({
    'maze of 470 × 370': await measure(site, generateMaze({ seed: 1, width: 470, height: 370 }), [470, 370]),
    'world of 100 rooms': await measure(site, hundredRooms(), [160, 120]),
  });
}

await run();
