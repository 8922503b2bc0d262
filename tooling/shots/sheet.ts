import { renderEffect, type Samples, type Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import type { Browser } from 'playwright';
import { decibels, renderTrack, spectrogram } from '../test-kit/sound/measure.ts';

export interface Shot {
  name: string;
  png: Buffer;
}

export interface Row {
  shots: Shot[];
  style?: string;
}

const STYLE = `<style>
  body { margin: 0; padding: 12px; background: #777; color: #fff; font: 14px sans-serif; width: max-content }
  section { display: flex; flex-wrap: wrap; gap: 12px; margin-bottom: 12px; max-width: 1940px; align-items: start }
  figure { margin: 0 } img, canvas { display: block }
</style>`;

function figures(shots: Shot[], style = ''): string {
  const each = shots.map(
    ({ name, png }) =>
      `<figure>${name}<img style="${style}" src="data:image/png;base64,${png.toString('base64')}"></figure>`,
  );
  return `<section>${each.join('')}</section>`;
}

/** Lays rows of shots out as one picture. */
export async function writeSheet(browser: Browser, path: string, rows: Row[]): Promise<void> {
  const page = await browser.newPage();
  await page.setContent(STYLE + rows.map(({ shots, style }) => figures(shots, style)).join(''));
  await page.locator('body').screenshot({ path });
  await page.close();
}

/** A spectrogram of each sound, up to 8 kHz. Clicks show as vertical lines. */
export async function writeSoundSheet(
  browser: Browser,
  path: string,
  { effects, tracks = {} }: Soundtrack<Types>,
): Promise<void> {
  const sounds: [string, Samples][] = [
    ...Object.entries(effects).map(([name, effect]): [string, Samples] => [name, renderEffect(effect)]),
    ...Object.entries(tracks).map(([name, track]): [string, Samples] => [name, renderTrack(track)]),
  ];
  const shade = (power: number): number => Math.round(Math.max(0, 3.2 * (decibels(Math.sqrt(power)) + 50)));
  const pictures = sounds.map(([name, samples]) => ({
    name,
    columns: spectrogram(samples)
      .slice(0, 1900)
      .map((frame) => frame.slice(0, 256).map(shade)),
  }));
  const page = await browser.newPage();
  await page.setContent(`${STYLE}<section></section>`);
  await page.evaluate((text) => {
    for (const { name, columns } of JSON.parse(text) as typeof pictures) {
      const image = new ImageData(columns.length, 256);
      columns.forEach((column, x) =>
        column.forEach((level, bin) =>
          image.data.set([level, level * 0.8, level / 2, 255], 4 * ((255 - bin) * columns.length + x)),
        ),
      );
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d')?.putImageData(image, 0, 0);
      const figure = document.createElement('figure');
      figure.append(name, canvas);
      document.querySelector('section')?.append(figure);
    }
  }, JSON.stringify(pictures));
  await page.locator('body').screenshot({ path });
  await page.close();
}
