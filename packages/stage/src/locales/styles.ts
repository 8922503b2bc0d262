import { css } from '../css.ts';

/** For a translated game. Its words may be longer, taller or run the other way, and its layout is never mirrored. */
export const LANGUAGE_CSS: string = css`
  &[data-worded] {
    line-break: strict;
    .pa-card .pa-row {
      flex-wrap: wrap;
    }
    .pa-hints {
      white-space: normal;
      line-height: 1.15;
      text-align: left;
    }
    .pa-title,
    .pa-choice button {
      white-space: nowrap;
    }
    .pa-heading,
    .pa-lesson p {
      text-wrap: balance;
    }
    .pa-keys {
      direction: ltr;
      white-space: nowrap;
    }
    /* Our Japanese breaks at its punctuation and its zero-width spaces. A host's passages break anywhere. */
    &:lang(ja) {
      word-break: keep-all;
      overflow-wrap: anywhere;
      [dir] {
        word-break: normal;
      }
    }
    /* These letters come from the system's font, which must not be drawn together as a pixel font is. */
    &[data-other-script] {
      --tight: 0;
      --hosts-leading: 1.15;
    }
    &:not([data-right-to-left]) :where(p, span, th, td, button) {
      unicode-bidi: plaintext;
    }
    &[data-right-to-left] {
      :where(p, span, th, td, button, .pa-scroller):where(:not([dir])) {
        direction: rtl;
        unicode-bidi: isolate;
      }
      .pa-hints,
      .pa-title {
        direction: ltr;
        unicode-bidi: plaintext;
      }
    }
  }
`;
