import type { Metadata } from 'next';
import type { ReactElement, ReactNode } from 'react';
import './site.css';

export const metadata: Metadata = {
  title: 'An example portfolio · Pocket Arcade',
  description:
    'A Next.js site with Pocket Arcade games in it, each imported straight from a server component.',
  icons: `${process.env.HOME_PAGE}prints/harbour.svg`,
};

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body>
        <header className="masthead">
          <a className="wordmark" href={process.env.HOME_PAGE}>
            Your Name
          </a>
          <span className="badge">An example site</span>
          <nav>
            <a href={process.env.CATALOG}>All twelve games</a>
            <a href={process.env.EDITOR}>Level editor</a>
          </nav>
        </header>
        <main>{children}</main>
        <footer>
          This portfolio is nobody’s. It shows Pocket Arcade in a Next.js site, and its source is in{' '}
          <code>apps/portfolio</code>.
        </footer>
      </body>
    </html>
  );
}
