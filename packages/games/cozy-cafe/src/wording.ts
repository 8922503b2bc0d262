import { readQuote, type Artwork, type Quote, type Snapshot } from '@pocket-arcade/core/cozy-cafe';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

type T = Translate<Text>;

export function trackTitle({ index, own }: Snapshot['track'], t: T): string {
  return own?.title ?? t(`track${index + 1}` as keyof Text);
}

export function quoteOf({ index, own }: Snapshot['quote'], t: T): Quote {
  return own ?? readQuote(t(`quote${index + 1}` as keyof Text));
}

export function captionOf({ index, own }: Snapshot['picture'], t: T): Omit<Artwork, 'src'> {
  return (
    own ?? {
      title: t(`picture${index + 1}` as keyof Text),
      description: t(`picture${index + 1}Note` as keyof Text),
    }
  );
}

/** The situation as a sentence. */
export function describe({ scene, playing, track, quote, picture, step, working }: Snapshot, t: T): string {
  switch (scene) {
    case 'boombox':
      return t(playing ? 'playingStatus' : 'pausedStatus', { title: trackTitle(track, t) });
    case 'books': {
      const { text, author = '' } = quoteOf(quote, t);
      return t('quoteStatus', { text, author });
    }
    case 'gallery': {
      const { title, description = '' } = captionOf(picture, t);
      return t('pictureStatus', { number: picture.index + 1, count: picture.count, title, description });
    }
    case 'coffee':
      if (!working) return t('stepStatus', { step: t(step) });
      return t(step === 'serve' ? 'enjoy' : 'workingStatus');
    default:
      return t(`${scene}Status`);
  }
}

/** A few words for the bar. */
export function hintOf(snapshot: Snapshot, t: T, byTouch: boolean): string {
  const { scene, picture, explored } = snapshot;
  if (scene === 'street' && byTouch) return t('doorTouchHint');
  if (scene === 'room' && !explored) return t(byTouch ? 'exploreTouchHint' : 'exploreHint');
  if (scene === 'boombox' || scene === 'coffee') return describe(snapshot, t);
  if (scene === 'gallery') return t('pictureHint', { number: picture.index + 1, count: picture.count });
  return t(scene === 'street' || scene === 'tree' ? `${scene}Hint` : 'roomHint');
}
