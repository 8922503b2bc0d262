import { Suspense, useState, type ReactElement } from 'react';
import { EDITOR } from '../editor-address.ts';
import './gallery.css';
import { LISTINGS, type Listing } from './titles.ts';

function Card({ name, blurb, kb, poster, page, Game }: Listing): ReactElement {
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  return (
    <li
      className="card"
      onPointerEnter={({ pointerType }) => setHovered(pointerType !== 'touch')}
      onPointerLeave={() => setHovered(false)}
    >
      <div className="card-frame" inert>
        <img src={poster} alt="" />
        <Suspense>{(hovered || focused) && <Game demo storageKey={false} />}</Suspense>
      </div>
      <h2>
        <a href={page} target="_top" onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
          {name}
        </a>
      </h2>
      <span className="card-size">{kb} KB</span>
      <p>{blurb}</p>
    </li>
  );
}

/** The catalog's front page: every title's poster, which plays itself under the pointer or the focus. */
export function Gallery(): ReactElement {
  return (
    <main className="gallery">
      <header>
        <div>
          <h1>Pocket Arcade</h1>
          <p>Twelve finished little games. Each drops into a React site as one tag.</p>
        </div>
        <a href={EDITOR} target="_top">
          Draw your own level
        </a>
      </header>
      <ul>
        {LISTINGS.map((listing) => (
          <Card key={listing.slug} {...listing} />
        ))}
      </ul>
      <p>
        Sizes are gzip beyond React, with art, sound and font. The Outer Experience also loads three.js when
        it nears the screen.
      </p>
    </main>
  );
}
