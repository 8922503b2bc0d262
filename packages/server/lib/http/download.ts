import { once } from 'node:events';
import { createGunzip } from 'node:zlib';
import { TRANSFER_SECONDS } from '../body.ts';

/**
 * Inflates only as fast as the visitor reads, where Node's `DecompressionStream` would do it all at once.
 * `onEnd` hears when it has been read, given up or waited for too long.
 */
export function inflating(gzip: Uint8Array, onEnd: () => void): ReadableStream<Uint8Array> {
  const inflater = createGunzip().end(gzip);
  const pieces: AsyncIterator<Uint8Array> = inflater[Symbol.asyncIterator]();
  const timer = setTimeout(() => inflater.destroy(), TRANSFER_SECONDS * 1000).unref();
  inflater.once('close', () => {
    clearTimeout(timer);
    onEnd();
  });
  return new ReadableStream({
    async pull(controller) {
      const piece = await pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(piece.value);
    },
    async cancel() {
      if (!inflater.closed) await once(inflater.destroy(), 'close');
    },
  });
}
