import type { Rectangle } from '@pocket-arcade/core';
import { bakeLater, type Baked, type Pen } from '@pocket-arcade/stage';

/** Pieces that are baked once, and again only when what they show is another thing. */
export interface KeptPieces {
  show(pen: Pen, name: string, subject: unknown, area: Rectangle, paint: (own: Pen) => void): void;
  release(): void;
}

export function createKeptPieces(scale: number): KeptPieces {
  const pieces = new Map<string, { subject: unknown; copy: Baked }>();
  return {
    show(pen, name, subject, area, paint) {
      let piece = pieces.get(name);
      if (!piece || piece.subject !== subject) {
        piece?.copy.release();
        piece = { subject, copy: bakeLater(area, scale, paint) };
        pieces.set(name, piece);
      }
      piece.copy(pen.context);
    },
    release() {
      for (const { copy } of pieces.values()) copy.release();
    },
  };
}
