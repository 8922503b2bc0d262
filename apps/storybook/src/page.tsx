// Every page of the docs. A title's gets its workbench above its own words, and its reference below them.
import { DocsContainer, Markdown, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { PropsWithChildren, ReactElement } from 'react';
import common from '../../../docs/games/common.md?raw';
import { THEME } from '../.storybook/theme.ts';
import { useLoaded } from './parts/use-loaded.ts';
import { LISTINGS, fileOf, type Listing } from './titles.ts';
import { Workbench } from './workbench/workbench.tsx';

const REFERENCES = import.meta.glob<string>('../../../docs/games/*.md', { query: '?raw', import: 'default' });
const NO_PROPS = {};

async function loadReference({ slug }: Listing): Promise<string> {
  return (await fileOf(REFERENCES, slug)?.()) ?? '';
}

function Reference({ listing }: { listing: Listing }): ReactElement {
  const { value: own = '' } = useLoaded(loadReference, listing);
  const sections = [own, common].flatMap((page) => page.split(/^## /m).slice(1));
  return (
    <section className="reference" aria-label="Reference">
      <h2>Reference</h2>
      {sections.map((section) => {
        const [heading, ...lines] = section.split('\n');
        return (
          <details key={heading} className="fold">
            <summary>{heading}</summary>
            <Markdown>{lines.join('\n')}</Markdown>
          </details>
        );
      })}
    </section>
  );
}

function ReadOn(): ReactElement {
  return (
    <div className="arcade read-on">
      <button
        type="button"
        className="text-button"
        onClick={({ currentTarget }) => currentTarget.scrollIntoView()}
      >
        How to play, and the reference
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d="m4 6 4 4 4-4" />
        </svg>
      </button>
    </div>
  );
}

export default function Page({ context, children }: PropsWithChildren<DocsContainerProps>): ReactElement {
  const [story] = context.componentStories();
  const listing = LISTINGS.find(({ heading }) => heading === story?.title);
  const preset = listing && context.resolveOf('meta', ['meta']).csfFile.meta.args;
  return (
    <>
      {listing && <Workbench listing={listing} id={listing.slug} preset={preset ?? NO_PROPS} />}
      {listing && <ReadOn />}
      <DocsContainer context={context} theme={THEME}>
        {children}
        {listing && <Reference listing={listing} />}
      </DocsContainer>
    </>
  );
}
