import { TURN, type Size, type Work } from '@pocket-arcade/core';
import { initialsOf, paintWords, seedOf, type Context, type Theme } from '@pocket-arcade/stage';
import { paintGround } from '../art/court.ts';
import { paintLettering, setWord } from '../art/lettering.ts';
import { ORIGIN, at, circle, fill, stroke } from '../art/strokes.ts';
import { negative, type Inks } from '../palette.ts';

/** A cover is drawn 100 units high, and its pattern reaches this far from the middle. */
const REACH = 120;

function rings(path: Path2D, twist: number): void {
  for (let radius = 34; radius < REACH; radius += 9)
    path.addPath(circle({ x: (twist * (radius - 34)) / 14, y: (radius - 34) / 6 }, radius));
}

function waves(path: Path2D, twist: number): void {
  for (let y = -70; y < 70; y += 9) {
    path.moveTo(-REACH, y);
    for (let x = -REACH; x < REACH; x += 2) path.lineTo(x, y + 6 * Math.sin(x / 9 + (twist * y) / 40));
  }
}

function whirl(path: Path2D, twist: number): void {
  const towards = (angle: number, radius: number): [number, number] => [
    radius * Math.cos(angle),
    radius * Math.sin(angle),
  ];
  for (let angle = 0; angle < TURN - 0.01; angle += TURN / 28) {
    path.moveTo(0, 0);
    path.quadraticCurveTo(...towards(angle, REACH / 2), ...towards(angle + twist / 3, REACH));
  }
}

function diamonds(path: Path2D, twist: number): void {
  const stretch = 1 + twist / 10;
  for (let size = 30; size < 1.6 * REACH; size += 12)
    path.addPath(new Path2D(`M0 ${-size}L${stretch * size} 0L0 ${size}L${-stretch * size} 0z`));
}

const PATTERNS = [rings, waves, whirl, diamonds];

/** The initials of some words about the origin, within a radius of 30. */
export function paintMonogram(context: Context, inks: Inks, font: string, words: string): void {
  const initials = initialsOf(words);
  const plain = initials.replaceAll('\u200C', '');
  fill(context, circle(ORIGIN, 30), inks.background);
  if (setWord(plain)) return paintLettering(context, inks, plain, ORIGIN, 2.8);
  context.fillStyle = inks.ink;
  paintWords(context, initials, { x: -25, y: -18, width: 50, height: 36 }, { font, size: 28, least: 16 });
}

/** A piece of op art round the title's initials. The title chooses its pattern, its twist and which way round its colours go. */
export function paintCover(context: Context, { title }: Work, { width, height }: Size, theme: Theme): void {
  const hash = seedOf(title);
  const inks = (hash >> 2) % 2 ? theme : negative(theme);
  const pattern = new Path2D();
  PATTERNS[hash % PATTERNS.length]?.(pattern, [-3, -2, 2, 3][(hash >> 3) % 4] ?? 0);
  paintGround(context, inks);
  at(context, { x: width / 2, y: height / 2 }, height / 100, () => {
    context.lineCap = context.lineJoin = 'round';
    stroke(context, pattern, inks.ink, 4);
    stroke(context, circle(ORIGIN, 31), inks.background, 9);
    paintMonogram(context, inks, theme.font, title);
    stroke(context, circle(ORIGIN, 30), inks.ink, 2);
  });
}
