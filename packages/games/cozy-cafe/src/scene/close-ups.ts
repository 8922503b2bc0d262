import { isKeepsakeDue, type Scene } from '@pocket-arcade/core/cozy-cafe';
import type { Easel } from '../art/easel.ts';
import { paintKeepsake } from '../ending/keepsake.ts';
import { paintBooks } from './books.ts';
import { paintBoombox } from './boombox.ts';
import { drawDisc } from './close-up.ts';
import { paintCoffee } from './coffee.ts';
import { paintGallery } from './gallery.ts';
import { paintMenu } from './menu.ts';
import { paintTree } from './tree.ts';

type CloseUp = Exclude<Scene, 'street' | 'room'>;

const PAINTERS: Record<CloseUp, (easel: Easel) => void> = {
  boombox: paintBoombox,
  books: paintBooks,
  gallery: paintGallery,
  coffee: paintCoffee,
  tree: paintTree,
  menu: paintMenu,
  keepsake: paintKeepsake,
};

export function paintCloseUp(easel: Easel, scene: CloseUp): void {
  PAINTERS[scene](easel);
  drawDisc(easel, 'back', isKeepsakeDue(easel.state) ? 'gift' : 'back');
}
