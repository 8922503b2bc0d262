// How well the words in a frame stand out from whatever is really behind them, be it a panel or the picture.
import type { Robot } from '../robot.ts';

interface Words {
  text: string;
  box: { x: number; y: number; width: number; height: number };
  /** Red, green, blue and opacity, from 0 to 255. */
  colour: number[];
}

/** Runs in the page: every run of text, and every line of drawn lettering. */
function findWords(root: HTMLElement): Words[] {
  const frame = root.getBoundingClientRect();
  const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  return [...root.querySelectorAll('.pa *')].flatMap((element) => {
    const isLettering = element.matches('.lettering > svg');
    const nodes = [...element.childNodes].filter(
      (node) => node.nodeName === '#text' && node.textContent?.trim(),
    );
    if (!swatch || element.closest('.pa-hidden, :disabled') || !element.checkVisibility()) return [];
    swatch.reset();
    swatch.fillStyle = getComputedStyle(element).color;
    swatch.fillRect(0, 0, 1, 1);
    return (isLettering ? [element] : nodes).map((node) => {
      const range = new Range();
      range.selectNode(node);
      const { x, y, width, height } = range.getBoundingClientRect();
      const text = (isLettering ? element.parentElement : node)?.textContent ?? '';
      return {
        text,
        box: { x: x - frame.x, y: y - frame.y, width, height },
        colour: [...swatch.getImageData(0, 0, 1, 1).data],
      };
    });
  });
}

/** Runs in the page: the median contrast of each with what lies under its strokes. Hidden words have none. */
async function measure({
  words,
  shots,
}: {
  words: Words[];
  shots: string[];
}): Promise<{ text: string; contrast: number }[]> {
  const [without, marked] = await Promise.all(
    shots.map(async (shot) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
        willReadFrequently: true,
      });
      context?.drawImage(image, 0, 0);
      return context;
    }),
  );
  const luminance = (colour: number[]): number =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const share = (colour[index] ?? 0) / 255;
      return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  return words.flatMap(({ text, box, colour }) => {
    if (!without || !marked || box.width < 1 || box.height < 1) return [];
    const [ground, strokes] = [without, marked].map(
      (shot) => shot.getImageData(box.x, box.y, box.width, box.height).data,
    );
    const contrasts: number[] = [];
    for (let at = 0; ground && strokes && at < ground.length; at += 4) {
      const under = Array.from(ground.subarray(at, at + 3));
      if (!under.some((byte, index) => Math.abs(byte - (strokes[at + index] ?? 0)) > 60)) continue;
      const ink = under.map((byte, index) => byte + (((colour[index] ?? 0) - byte) * (colour[3] ?? 0)) / 255);
      const ratio = luminance(ink) / luminance(under);
      contrasts.push(Math.max(ratio, 1 / ratio));
    }
    const contrast = contrasts.toSorted((a, b) => a - b)[contrasts.length >> 1];
    return contrast === undefined ? [] : { text, contrast: Math.round(100 * contrast) / 100 };
  });
}

export async function contrastsOf({ root, page }: Robot): Promise<{ text: string; contrast: number }[]> {
  const words = await root.evaluate(findWords);
  const clip = (await root.boundingBox()) ?? undefined;
  const shots: string[] = [];
  for (const colour of ['transparent', 'magenta']) {
    await root.evaluate((element, ink) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        `.pa :not(.pa-probe) { -webkit-text-fill-color: ${ink} !important } .lettering > svg { color: ${ink} !important }`,
      );
      (element.getRootNode() as Document).adoptedStyleSheets.push(sheet);
    }, colour);
    shots.push((await page.screenshot({ clip, animations: 'disabled' })).toString('base64'));
    await root.evaluate((element) => void (element.getRootNode() as Document).adoptedStyleSheets.pop());
  }
  return page.evaluate(measure, { words, shots });
}
