// Apart from `storedName`, since only the screens that load later write it.
import { VERSION } from './scores.ts';
import type { Shelf } from './shelf.ts';

export function storeName(shelf: Shelf, name: string): void {
  shelf.write('name', JSON.stringify({ version: VERSION, name }));
}
