import { BlindspotPong } from 'pocket-arcade/blindspot-pong';
import { CozyCafe } from 'pocket-arcade/cozy-cafe';
import { GrannyMaze } from 'pocket-arcade/granny-maze';
import { OuterExperience } from 'pocket-arcade/outer-experience';
import { PortfolioTown } from 'pocket-arcade/portfolio-town';
import { SpaceBreakout } from 'pocket-arcade/space-breakout';
import type { ReactElement } from 'react';
import { Cabinet } from '../cabinet.tsx';
import maze from '../levels/knot-garden.json' with { type: 'json' };
import { loadProfile } from '../profile.ts';
import { findScores } from '../scores.ts';
import { THEME } from '../theme.ts';
import { Works } from '../works.tsx';

export default async function Home(): Promise<ReactElement> {
  const scores = await findScores();
  const profile = loadProfile();
  const { name, headline, about, skills = [], works = [] } = profile;
  return (
    <>
      <section className="hero">
        <div dir="auto">
          <p className="eyebrow">{skills.slice(0, 4).join(' · ')}</p>
          <h1>{headline ?? name}</h1>
          {about && <p className="about">{about}</p>}
          <div className="buttons">
            {works.length > 0 && (
              <a className="button" href="#work">
                See the work
              </a>
            )}
            <a className="button quiet" href="#play">
              Play
            </a>
          </div>
        </div>
        <div className="cabinet">
          <BlindspotPong profile={profile} demo theme={THEME} scores={scores} />
        </div>
      </section>
      {works.length > 0 && (
        <section id="work">
          <h2>Work</h2>
          <Works works={works} />
        </section>
      )}
      <section id="play">
        <h2>Walk round my town</h2>
        <div className="cabinet">
          <PortfolioTown profile={profile} />
        </div>
      </section>
      <section aria-label="More games">
        <Cabinet name="Come to the exhibition" about="Step in out of the rain. My work is on the walls.">
          <CozyCafe profile={profile} />
        </Cabinet>
        <Cabinet name="Take the scenic route" about="Keep the ball up, and see what floats by as you climb.">
          <SpaceBreakout profile={profile} scores={scores} share />
        </Cabinet>
        <Cabinet
          name="Ask my granny"
          about="Get the cat through the knot garden, and she will tell you all about me."
        >
          <GrannyMaze profile={profile} levels={[maze]} share />
        </Cabinet>
        <Cabinet
          name="Go a long way out"
          about="Past Jupiter’s moons, each thing that I made has a world of its own."
        >
          <OuterExperience profile={profile} />
        </Cabinet>
      </section>
    </>
  );
}
