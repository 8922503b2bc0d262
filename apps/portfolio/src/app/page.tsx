import { BlindspotPong } from 'pocket-arcade/blindspot-pong';
import { CozyCafe } from 'pocket-arcade/cozy-cafe';
import { GrannyMaze } from 'pocket-arcade/granny-maze';
import { MercyQuest } from 'pocket-arcade/mercy-quest';
import { OuterExperience } from 'pocket-arcade/outer-experience';
import type { ReactElement } from 'react';
import maze from '../levels/knot-garden.json' with { type: 'json' };
import { Project } from '../project.tsx';
import { THEME } from '../theme.ts';

const PRINTS = [
  { src: 'prints/harbour.svg', title: 'Harbour', description: 'One sail, late in the day.' },
  { src: 'prints/lemons.svg', title: 'Lemons', description: 'A branch against a blue wall.' },
  { src: 'prints/night-train.svg', title: 'Night train', description: 'The viaduct, under a full moon.' },
];

export default function Home(): ReactElement {
  return (
    <>
      <section className="hero">
        <div>
          <p className="eyebrow">Design and code</p>
          <h1>
            I make small things that are <em>fun to touch.</em>
          </h1>
          <p>
            This match plays itself until you take the paddle. It wears the site’s colours, by day and night.
          </p>
          <a className="button" href="#work">
            See the work
          </a>
        </div>
        <div className="cabinet">
          <BlindspotPong demo theme={THEME} />
        </div>
      </section>
      <section id="work" aria-label="Work">
        <Project
          kind="Illustration"
          name="Three prints, hung in a cafe"
          about="Come in out of the rain. The pictures on the wall are this site’s own files, and so is the name over the door."
          code="<CozyCafe artworks={prints} />"
        >
          <CozyCafe artworks={PRINTS} text={{ name: 'The Studio' }} />
        </Project>
        <Project
          kind="Level design"
          name="The knot garden"
          about={
            <>
              A maze from <a href={process.env.EDITOR}>the editor</a>, saved as one JSON file. Get the cat to
              Granny before the bear gets to the cat.
            </>
          }
          code="<GrannyMaze levels={[maze]} />"
        >
          <GrannyMaze levels={[maze]} />
        </Project>
        <Project
          kind="Story"
          name="A sword you need not use"
          about="A short adventure with three endings. It keeps your place, so you can read on and come back."
          code="<MercyQuest />"
        >
          <MercyQuest />
        </Project>
        <Project
          kind="3D"
          name="A long way out"
          about="A flight among Jupiter’s moons. Its 3D library was not fetched until you scrolled near."
          code="<OuterExperience />"
        >
          <OuterExperience />
        </Project>
      </section>
    </>
  );
}
