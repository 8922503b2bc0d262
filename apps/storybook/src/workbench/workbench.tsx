import type { Size } from '@pocket-arcade/core';
import { useId, useState, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { SiteLinks } from '../parts/links.tsx';
import { Loading } from '../parts/loading.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import type { Listing } from '../titles.ts';
import { loadBench, type Bench, type Props } from './bench.ts';
import { CodePane } from './code/code-pane.tsx';
import { WAYS, recipeOf, type Way } from './code/ways.ts';
import { Controls } from './controls/controls.tsx';
import { LiveGame } from './live-game.tsx';
import { useSettings } from './use-settings.ts';
import './workbench.css';

const NARROW = matchMedia('(width < 720px)');
const CODE_TABS = Object.keys(WAYS) as Way[];

function watchNarrowness(onChange: () => void): () => void {
  NARROW.addEventListener('change', onChange);
  return () => NARROW.removeEventListener('change', onChange);
}

function isUpright({ width, height }: Size, { style }: { style?: CSSProperties }): boolean {
  return style ? 'maxWidth' in style : height > width;
}

interface WorkbenchProps {
  listing: Listing;
  /** What its controls are kept under. */
  id: string;
  /** The props that it opens with. */
  preset: Props;
  /** Stands under the game's name, in place of its blurb. */
  caption?: string;
}

function Panes({
  bench,
  id,
  preset,
}: Pick<WorkbenchProps, 'id' | 'preset'> & { bench: Bench }): ReactElement {
  const settings = useSettings(bench, id, preset);
  const isNarrow = useSyncExternalStore(watchNarrowness, () => NARROW.matches);
  const [tab, setTab] = useState<Way | 'Controls'>('Controls');
  const panel = useId();
  if (!settings) return <Loading hasFailed={false} />;
  // Where there is room the controls stand apart, and otherwise they are the first tab.
  const way = tab === 'Controls' ? 'React' : tab;
  const chosen = isNarrow ? tab : way;
  const controls = <Controls bench={bench} settings={settings} />;
  return (
    <div
      className="panes"
      data-narrow={isNarrow || undefined}
      data-upright={isUpright(bench.title.size, preset) || undefined}
    >
      <div className="game-box">
        <LiveGame bench={bench} settings={settings} />
      </div>
      {!isNarrow && <div className="pane controls-pane">{controls}</div>}
      <div className="pane tabbed-pane">
        <Tabs
          label="For your site"
          names={isNarrow ? ['Controls', ...CODE_TABS] : CODE_TABS}
          chosen={chosen}
          panel={panel}
          onChoose={setTab}
        />
        <div id={panel} role="tabpanel" aria-label={chosen}>
          {isNarrow && <div hidden={chosen !== 'Controls'}>{controls}</div>}
          {chosen !== 'Controls' && <CodePane snippet={WAYS[way](recipeOf(bench, settings))} />}
        </div>
      </div>
    </div>
  );
}

/** A game, its controls and the code that gives it, in one screen. */
export function Workbench({ listing, id, preset, caption }: WorkbenchProps): ReactElement {
  const { value: bench, hasFailed } = useLoaded(loadBench, listing);
  return (
    <section className="arcade workbench" aria-label={`Make ${listing.name} yours`}>
      <header className="page-head">
        <div>
          <h1>{listing.name}</h1>
          <p>{caption ?? listing.blurb}</p>
        </div>
        <SiteLinks />
      </header>
      {bench ? <Panes key={id} bench={bench} id={id} preset={preset} /> : <Loading hasFailed={hasFailed} />}
    </section>
  );
}
