// A plain React page, with room for a game 6,000 px below the fold.
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const WORKS = 12;
const SUMMARY = 'A few lines about a piece of work, what it was for, and how it was made. ';

export function showPortfolio(Game?: ComponentType): void {
  createRoot(document.querySelector('#container') ?? document.body).render(
    <>
      <div style={{ height: 6844 }}>
        <h1>A portfolio</h1>
        {Array.from({ length: WORKS }, (_, index) => (
          <article key={index}>
            <h2>Work {index + 1}</h2>
            <p>{SUMMARY.repeat(3)}</p>
          </article>
        ))}
      </div>
      {Game && <Game />}
    </>,
  );
}
