import { createPlayer, trackMusic, type Player, type Soundtrack } from '@pocket-arcade/audio';
import type { Types } from '@pocket-arcade/core';
import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';

const soundtracks = import.meta.glob<Soundtrack<Types>>('../../../packages/games/*/src/sounds.ts', {
  eager: true,
  import: 'soundtrack',
});

const ROW: CSSProperties = { display: 'flex', flexWrap: 'wrap', gap: 8 };
const PAD: CSSProperties = {
  minHeight: 44,
  padding: '0 16px',
  border: '1px solid #8889',
  borderRadius: 8,
  background: '#fff',
  color: '#111',
  font: 'inherit',
  cursor: 'pointer',
};

interface Playing {
  slug: string;
  track: string;
}

interface SoundsProps {
  slug: string;
  soundtrack: Soundtrack<Types>;
  playing: Playing | null;
  onPlay: (playing: Playing | null) => void;
}

function Sounds({ slug, soundtrack: { effects, tracks = {} }, playing, onPlay }: SoundsProps): ReactElement {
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
      <h2>{slug}</h2>
      <div style={ROW}>
        {Object.keys(tracks).map((name) => (
          <button
            key={name}
            style={{ ...PAD, fontWeight: 700 }}
            aria-pressed={name === chosen}
            onClick={() => onPlay(name === chosen ? null : { slug, track: name })}
          >
            {name === chosen ? 'Stop' : 'Play'} {name}
          </button>
        ))}
        {Object.keys(effects).map((effect) => (
          <button key={effect} style={PAD} onClick={() => player.current?.cue({ effect })}>
            {effect}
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
    <div style={{ fontFamily: 'system-ui, sans-serif' }}>
      {Object.entries(soundtracks).map(([path, soundtrack]) => (
        <Sounds
          key={path}
          slug={path.split('/').at(-3) ?? path}
          soundtrack={soundtrack}
          playing={playing}
          onPlay={setPlaying}
        />
      ))}
    </div>
  );
}
