import type { Work } from '@pocket-arcade/core';
import {
  STAMPS,
  readQuote,
  type Artwork,
  type Cafe,
  type Quote,
  type Snapshot,
} from '@pocket-arcade/core/cozy-cafe';
import type { SlotProps, Translate } from '@pocket-arcade/stage';
import { exhibitionOf } from './scene/exhibition.ts';
import type { Text } from './text.ts';

type T = Translate<Text>;

export function trackTitle({ index, own }: Snapshot['track'], t: T): string {
  return own?.title ?? t(`track${index + 1}` as keyof Text);
}

export function quoteOf({ index, own }: Snapshot['quote'], t: T): Quote {
  return own ?? readQuote(t(`quote${index + 1}` as keyof Text));
}

/** A quote of more characters than this runs across both pages of the book. */
const LONGEST_ON_A_PAGE = 170;

export function fillsSpread(text: string): boolean {
  return text.length > LONGEST_ON_A_PAGE;
}

interface Caption extends Omit<Artwork, 'src'> {
  number: number;
  count: number;
  work?: Work;
}

export function captionOf({ snapshot, options, owner, t }: SlotProps<Cafe, Text>): Caption {
  const { count, placeOf, workAt } = exhibitionOf(options.artworks, owner);
  const place = placeOf(snapshot.picture.index, snapshot.leaf ?? 0);
  const [work, number] = [workAt(place), place + 1];
  if (work) return { number, count, work, title: work.title, description: work.summary };
  const words = options.artworks[place] ?? {
    title: t(`picture${number}` as keyof Text),
    description: t(`picture${number}Note` as keyof Text),
  };
  return { ...words, number, count };
}

/** The situation as a sentence. */
export function describe({ scene, playing, track, quote, keepsake, step, working }: Snapshot, t: T): string {
  switch (scene) {
    case 'boombox':
      return t(playing ? 'playingStatus' : 'pausedStatus', { title: trackTitle(track, t) });
    case 'books': {
      const { text, author = '' } = quoteOf(quote, t);
      return t('quoteStatus', { text, author });
    }
    case 'keepsake':
      return t('keepsakeStatus', { number: keepsake?.stamps.length ?? 0, count: STAMPS.length });
    case 'coffee':
      if (!working) return t('stepStatus', { step: t(step) });
      return t(step === 'serve' ? 'enjoy' : 'workingStatus');
    default:
      return t(`${scene}Status`);
  }
}

/** A few words for the bar. */
export function hintOf(props: SlotProps<Cafe, Text>): string {
  const { snapshot, t } = props;
  const { scene } = snapshot;
  if (scene === 'boombox' || scene === 'coffee') return describe(snapshot, t);
  if (scene === 'gallery') {
    const { number, count } = captionOf(props);
    return t('pictureHint', { number, count });
  }
  return t(scene === 'street' || scene === 'tree' || scene === 'keepsake' ? `${scene}Hint` : 'roomHint');
}
