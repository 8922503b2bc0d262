// The element's shadow tree: the game's place, and what stands in it until there is a game.
import { css, frameHeight } from '@pocket-arcade/stage';
import type { Listed } from './game.ts';

/** That of a backdrop whose box has no height of its own. */
const HEADER_HEIGHT = 'calc(100% / 3)';
/** Room for the sentence on a game that is not known. */
const UNKNOWN_HEIGHT = '280px';

const CSS = css`
  :host {
    display: block;
    width: 100%;
    border-radius: 10px;
  }
  :host([hidden]) {
    display: none;
  }
  :host([data-backdrop]) {
    height: 100%;
    border-radius: 0;
    pointer-events: none;
  }
  .game,
  .game > *,
  .place {
    height: 100%;
    border-radius: inherit;
  }
  .game:empty,
  .game:not(:empty) + .place {
    display: none;
  }
  .place {
    position: relative;
    overflow: clip;
  }
  .place::before {
    content: '';
    display: block;
    padding-top: var(--height);
  }
  .message {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 1em;
    overflow-wrap: anywhere;
    pointer-events: auto;
    font: 15px/1.4 system-ui;
    text-align: center;
    color: #f4f1ea;
    background: #1c1b22;
  }
  .message button {
    min-height: 44px;
  }
`;

export interface Place {
  /** Where the game is rendered. */
  container: HTMLElement;
  /** A page keeps only the sheets that it made, so this is called in each page that the element enters. */
  dress(): void;
  hold(game: Listed | undefined, isBackdrop: boolean): void;
  /** Shows a sentence, and a way to try again. */
  tell(message: string): void;
}

function create(tag: string, properties: object): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

export function createPlace(host: HTMLElement, retry: () => void): Place {
  const tree = host.attachShadow({ mode: 'open', delegatesFocus: true });
  const [container, place] = [create('div', { className: 'game' }), create('div', { className: 'place' })];
  tree.append(container, place);
  return {
    container,
    dress() {
      if (tree.adoptedStyleSheets?.length !== 0) return;
      const sheet = new (host.ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(CSS);
      tree.adoptedStyleSheets = [sheet];
    },
    hold(game, isBackdrop) {
      place.replaceChildren();
      place.style.setProperty(
        '--height',
        isBackdrop ? HEADER_HEIGHT : game ? frameHeight(game) : UNKNOWN_HEIGHT,
      );
      place.style.background = game?.background ?? '';
      host.toggleAttribute('data-backdrop', isBackdrop);
    },
    tell(message) {
      const sentence = create('p', { textContent: message, role: 'alert' });
      const button = create('button', { textContent: 'Try again', onclick: retry });
      const box = create('div', { className: 'message' });
      box.append(sentence, button);
      place.replaceChildren(box);
    },
  };
}
