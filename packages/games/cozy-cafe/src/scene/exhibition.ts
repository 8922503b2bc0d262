// What hangs in the cafe: a host's artworks, then a profile's works, then its own paintings in any frame left over.
import { wrap, type Work } from '@pocket-arcade/core';
import { HOUSE, type Artwork } from '@pocket-arcade/core/cozy-cafe';
import type { Owner } from '@pocket-arcade/stage';

export interface Exhibition {
  count: number;
  /** The place that the close-up shows. The rules' `picture` wraps too soon for a profile, which they do not know of. */
  placeOf: (picture: number, leaf: number) => number;
  workAt: (place: number) => Work | undefined;
  pictureAt: (place: number) => string | undefined;
}

export function exhibitionOf(artworks: readonly Artwork[], owner: Owner | null): Exhibition {
  const works = owner?.works ?? [];
  const count = Math.max(artworks.length + works.length, HOUSE.pictures);
  const workAt = (place: number): Work | undefined => works[place - artworks.length];
  return {
    count,
    placeOf: (picture, leaf) => (works.length > 0 ? wrap(leaf, count) : picture),
    workAt,
    pictureAt: (place) => artworks[place]?.src ?? workAt(place)?.picture,
  };
}
