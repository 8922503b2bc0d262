import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import { loadProfile } from '../profile.ts';
import './site.css';

export function generateMetadata(): Metadata {
  const { name, headline, portrait } = loadProfile();
  return { title: name, description: headline, icons: portrait ?? `${process.env.HOME_PAGE}icon.svg` };
}

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  const { name, portrait, links = [] } = loadProfile();
  return (
    <html lang="en">
      <body>
        <header className="masthead">
          <a className="wordmark" href={process.env.HOME_PAGE} dir="auto">
            {portrait && <img src={portrait} alt="" />}
            {name}
          </a>
          <nav>
            {links.map(({ label, url }, place) => (
              <a key={place} href={url}>
                {label}
              </a>
            ))}
          </nav>
        </header>
        <main>{children}</main>
        <footer>
          Made with Pocket Arcade: see <a href={process.env.CATALOG}>all the games</a> and{' '}
          <a href={process.env.EDITOR}>the level editor</a>.
        </footer>
      </body>
    </html>
  );
}
