import { TURN, type Cell, type Point, type Rectangle } from '@pocket-arcade/core';
import type { Context } from '@pocket-arcade/stage';
import { MARKS } from './colours.ts';

/** Draws marks in cells, with lines that are the same width at any zoom. Each has a dark edge, to show on any art. */
export interface Pen {
  box(area: Rectangle, colour: string, dashed?: boolean): void;
  wash(area: Rectangle, colour: string): void;
  /** Through the middles of cells. */
  route(cells: readonly Cell[], colour: string, dashed?: boolean): void;
  /** Bowed to its left, so that the way back does not hide it. */
  arrow(from: Cell, to: Cell, colour: string, dashed?: boolean): void;
  hairlines(lines: readonly (readonly [Point, Point])[], colour: string): void;
  label(at: Point, text: string, colour: string, align?: 'center' | 'left'): void;
  dot(cell: Cell, colour: string, text?: string): void;
}

/** In pixels. */
const ARROW = { bow: 40, gap: 11, head: 8 };

export function middleOf([x, y]: Cell): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

export function createPen(context: Context, visible: Rectangle, zoom: number): Pen {
  const toPixels = ({ x, y }: Point): [number, number] => [
    Math.round((x - visible.x) * zoom),
    Math.round((y - visible.y) * zoom),
  ];
  context.font = '600 12px system-ui, sans-serif';
  context.textBaseline = 'middle';
  context.textAlign = 'center';
  context.lineJoin = 'round';

  function stroke(colour: string, width: number, dashed = false): void {
    context.setLineDash(dashed ? [7, 5] : []);
    for (const [style, extra] of [
      [`${MARKS.dark}99`, 2],
      [colour, 0],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width + extra;
      context.stroke();
    }
    context.setLineDash([]);
  }

  function trace({ x, y, width, height }: Rectangle): void {
    const [left, top] = toPixels({ x, y });
    const [right, bottom] = toPixels({ x: x + width, y: y + height });
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
  }

  function fillWith(colour: string): void {
    context.fillStyle = colour;
    context.fill();
  }

  function write(text: string, x: number, y: number): void {
    context.fillStyle = MARKS.dark;
    context.fillText(text, x, y + 0.5);
  }

  return {
    box(area, colour, dashed) {
      trace(area);
      stroke(colour, 2, dashed);
    },
    wash(area, colour) {
      trace(area);
      fillWith(colour);
    },
    route(cells, colour, dashed) {
      context.beginPath();
      for (const cell of cells) context.lineTo(...toPixels(middleOf(cell)));
      stroke(colour, Math.min(3, 1 + zoom / 10), dashed);
    },
    arrow(from, to, colour, dashed) {
      const [[fromX, fromY], [toX, toY]] = [toPixels(middleOf(from)), toPixels(middleOf(to))];
      const length = Math.hypot(toX - fromX, toY - fromY);
      if (length === 0) return;
      const bow = Math.min(ARROW.bow / length, 0.15);
      const [bendX, bendY] = [
        (fromX + toX) / 2 + (toY - fromY) * bow,
        (fromY + toY) / 2 - (toX - fromX) * bow,
      ];
      const heading = Math.atan2(toY - bendY, toX - bendX);
      const before = (pixels: number, turn = 0, [x, y] = [toX, toY]): [number, number] => [
        x - pixels * Math.cos(heading + turn),
        y - pixels * Math.sin(heading + turn),
      ];
      const tip = before(Math.min(ARROW.gap, length / 3));
      context.beginPath();
      context.moveTo(fromX, fromY);
      context.quadraticCurveTo(bendX, bendY, ...tip);
      stroke(colour, 2, dashed);
      context.beginPath();
      for (const point of [before(ARROW.head, 0.5, tip), tip, before(ARROW.head, -0.5, tip)])
        context.lineTo(...point);
      stroke(colour, 2);
    },
    hairlines(lines, colour) {
      context.beginPath();
      for (const [from, to] of lines) {
        const [left, top] = toPixels(from);
        const [right, bottom] = toPixels(to);
        context.rect(left, top, Math.max(right - left, 1), Math.max(bottom - top, 1));
      }
      fillWith(colour);
    },
    label(at, text, colour, align = 'center') {
      const width = context.measureText(text).width + 14;
      const [anchor, y] = toPixels(at);
      const x = align === 'left' ? anchor + width / 2 + 4 : anchor;
      const middle = align === 'left' ? y + 14 : y;
      context.beginPath();
      context.roundRect(x - width / 2, middle - 10, width, 20, 10);
      fillWith(colour);
      write(text, x, middle);
    },
    dot(cell, colour, text = '') {
      const [x, y] = toPixels(middleOf(cell));
      context.beginPath();
      context.arc(x, y, text ? 9 : Math.max(2.5, zoom / 8), 0, TURN);
      stroke(colour, 1);
      fillWith(colour);
      write(text, x, y);
    },
  };
}
