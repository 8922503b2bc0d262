import { lerp } from '@pocket-arcade/core';
import { createContext, type Context } from '../view/canvas.ts';
import { makeInSlice } from '../view/slices.ts';
import { CLEAR, type Sprite } from './sprite.ts';

/** The colour of each ink, as `#rrggbb` or `#rrggbbaa`. An ink that is left out is clear. */
export type Palette = Readonly<Record<string, string>>;

/** A legend's entry for one stuff, such as wood: a name for each of its inks, from dark to light. */
export type Material = Readonly<Record<string, string>>;

/** All the inks of a material, as the ramp that a brush takes. */
export function rampOf(material: Material | string): string {
  return Object.values(material).join('');
}

/** Each entry is an ink, a ramp or a material, and then its colours with spaces between them. */
export function paletteOf(...entries: (readonly [inks: Material | string, colours: string])[]): Palette {
  return Object.fromEntries(
    entries.flatMap(([inks, colours]) =>
      colours.split(' ').map((colour, index) => [rampOf(inks).charAt(index), colour]),
    ),
  );
}

/** Red, green, blue and opacity, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5, 7].map((start) => Number.parseInt(colour.slice(start, start + 2) || 'ff', 16));
}

export function colourOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function mixColours(from: string, to: string, share: number): string {
  const goal = channelsOf(to);
  return colourOf(channelsOf(from).map((channel, index) => lerp(channel, goal[index] ?? 0, share)));
}

const images = new WeakMap<Palette, WeakMap<Sprite, HTMLCanvasElement>>();

function pixelOf(colour = '#00000000'): number {
  return new Int32Array(Uint8Array.from(channelsOf(colour)).buffer)[0] ?? 0;
}

function colourIn({ width, height, inks }: Sprite, palette: Palette): HTMLCanvasElement {
  const context = createContext(width, height);
  const image = context.createImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  /** By each ink's character code. */
  const packed: number[] = [];
  for (let index = 0; index < pixels.length; index++) {
    const ink = inks[index] ?? CLEAR;
    pixels[index] = packed[ink.charCodeAt(0)] ??= pixelOf(palette[ink]);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** A sprite in a palette's colours. It is made once for each pair, so a swap costs nothing per frame. */
export function imageOf(sprite: Sprite, palette: Palette): HTMLCanvasElement {
  const known = images.get(palette) ?? new WeakMap<Sprite, HTMLCanvasElement>();
  const kept = known.get(sprite);
  if (kept) return kept;
  const image = makeInSlice(() => colourIn(sprite, palette));
  images.set(palette, known.set(sprite, image));
  return image;
}

/** Draws a sprite by its top left corner, on whole pixels. */
export function drawSprite(
  context: Context,
  sprite: Sprite,
  palette: Palette,
  x: number,
  y: number,
  mirrored: boolean = false,
): void {
  const [left, top] = [Math.round(x), Math.round(y)];
  if (mirrored) context.scale(-1, 1);
  context.drawImage(imageOf(sprite, palette), mirrored ? -left - sprite.width : left, top);
  if (mirrored) context.scale(-1, 1);
}
