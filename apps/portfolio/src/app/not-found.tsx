import { ButterflyRun } from 'pocket-arcade/butterfly-run';
import type { ReactElement } from 'react';
import { loadProfile } from '../profile.ts';

export default function NotFound(): ReactElement {
  return (
    <section className="hero">
      <div>
        <p className="eyebrow">Error 404</p>
        <h1>
          This page is lost. <em>So is this butterfly.</em>
        </h1>
        <p>You can help one of them.</p>
        <a className="button" href={process.env.HOME_PAGE}>
          Go home
        </a>
      </div>
      <div className="cabinet">
        <ButterflyRun profile={loadProfile()} />
      </div>
    </section>
  );
}
