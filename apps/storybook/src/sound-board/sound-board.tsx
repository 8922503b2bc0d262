import { createPlayer, trackMusic, type Player, type Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { inWords } from '../parts/words.ts';
import { LISTINGS, fileOf, type Listing } from '../titles.ts';
import './sound-board.css';

const soundtracks = import.meta.glob<Soundtrack<Types>>('../../../../packages/games/*/src/sounds.ts', {
  eager: true,
  import: 'soundtrack',
});

interface Playing {
  slug: string;
  track: string;
}

interface SoundsProps {
  listing: Listing;
  soundtrack: Soundtrack<Types>;
  playing: Playing | null;
  onPlay: (playing: Playing | null) => void;
}

function Sounds({ listing, soundtrack, playing, onPlay }: SoundsProps): ReactElement {
  const { slug, poster } = listing;
  const { effects, tracks = {} } = soundtrack;
  const player = useRef<Player<Types> | null>(null);
  const chosen = playing?.slug === slug ? playing.track : '';
  const track = tracks[chosen];

  useEffect(() => {
    const made = createPlayer(effects, () => {});
    player.current = made;
    return () => made.dispose();
  }, [effects]);

  useEffect(() => {
    const timer = setInterval(() => player.current?.music(track ? trackMusic(track) : null), 50);
    return () => clearInterval(timer);
  }, [track]);

  return (
    <section onClickCapture={() => player.current?.unlock()}>
      {poster && <img src={poster} alt="" />}
      <div>
        <h2>{listing.name}</h2>
        {Object.keys(tracks).map((name) => (
          <button
            key={name}
            aria-pressed={name === chosen}
            onClick={() => onPlay(name === chosen ? null : { slug, track: name })}
          >
            ♪ {inWords(name)}
          </button>
        ))}
        {Object.keys(effects).map((effect) => (
          <button key={effect} onClick={() => player.current?.cue({ effect })}>
            {inWords(effect)}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Every effect and track of every title, a press away. */
export function SoundBoard(): ReactElement {
  const [playing, setPlaying] = useState<Playing | null>(null);
  return (
    <main className="arcade sound-board">
      <h1>Sound board</h1>
      <p>
        Every sound is made in the browser from a few lines of notes. A ♪ starts and stops a piece of music.
      </p>
      {LISTINGS.map((listing) => {
        const soundtrack = fileOf(soundtracks, listing.slug);
        return (
          soundtrack && (
            <Sounds
              key={listing.slug}
              listing={listing}
              soundtrack={soundtrack}
              playing={playing}
              onPlay={setPlaying}
            />
          )
        );
      })}
    </main>
  );
}
