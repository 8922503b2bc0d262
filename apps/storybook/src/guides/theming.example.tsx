import { BlindspotPong } from 'pocket-arcade/blindspot-pong';
import { useState, type CSSProperties, type ReactElement } from 'react';

const DAY = { '--page': '#fbf6ea', '--text': '#27211a', '--brand': '#c2361c' };
const NIGHT = { '--page': '#101a2e', '--text': '#e8f0ff', '--brand': '#6fe3c1' };

export function Themed(): ReactElement {
  const [dark, setDark] = useState(false);
  return (
    <div style={(dark ? NIGHT : DAY) as CSSProperties}>
      <p>
        <label>
          <input type="checkbox" checked={dark} onChange={() => setDark(!dark)} /> Dark mode
        </label>
      </p>
      <BlindspotPong demo theme={{ background: 'var(--page)', ink: 'var(--text)', accent: 'var(--brand)' }} />
    </div>
  );
}
