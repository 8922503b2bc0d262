// A control for every prop, from the title's options and the props of every game.
import type { FieldKind } from '@pocket-arcade/core';
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { PROFILE_PAGE } from '../../addresses.ts';
import { Fold } from '../../parts/fold.tsx';
import { Select, Switch } from '../../parts/inputs.tsx';
import { PageLink } from '../../parts/links.tsx';
import { NotStored, Refusal, useRefusal } from '../../parts/notices.tsx';
import { asLabel } from '../../parts/words.ts';
import { useOwnProfile } from '../../profile/own-profile.ts';
import { ResumeDrop } from '../../profile/resume-drop.tsx';
import type { Bench } from '../bench.ts';
import { namesFor } from '../changes.ts';
import type { Settings } from '../use-settings.ts';
import { KeysControl, NamespaceControl, TextControl, ThemeControl } from './common.tsx';
import type { ControlProps } from './control.ts';
import './controls.css';
import { MazesControl, ReplayControl, TypedControl, WorldControl } from './data.tsx';
import { KindControl } from './kinds.tsx';

interface Given {
  bench: Bench;
  settings: Settings;
}

/** Data of any other shape is typed. */
const BY_SHAPE: Record<string, ComponentType<ControlProps> | undefined> = {
  theme: ThemeControl,
  text: TextControl,
  keys: KeysControl,
  namespace: NamespaceControl,
  world: WorldControl,
  mazes: MazesControl,
  replay: ReplayControl,
};
const LOOK_SHAPES = ['theme', 'text'];
/** The profile has a place of its own, and scores are kept by the site's own code. */
const UNLISTED_SHAPES = ['profile', 'scores'];
/** These do nothing in a title that has no ending. */
const ENDING_PROPS = ['share', 'daily'];

function Row({
  label,
  sentence = '',
  children,
}: {
  label: string;
  sentence?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="control" role="group" aria-label={label}>
      <h2>{label}</h2>
      <p className="hint">
        {sentence.split('`').map((piece, place) => (place % 2 ? <code key={place}>{piece}</code> : piece))}
      </p>
      {children}
    </div>
  );
}

function PlainControl({
  bench,
  settings,
  name,
  label,
  value,
  offer,
  kind,
}: ControlProps & { kind: FieldKind }): ReactElement {
  const { page, changes } = settings;
  const isText = kind.type === 'text';
  const names = useMemo(() => (isText ? namesFor(page, changes, name) : null), [isText, page, changes, name]);
  return (
    <KindControl
      label={label}
      kind={names ? { type: 'choice', choices: names } : kind}
      value={value}
      mayBeEmpty={(bench.defaults[name] ?? null) === null}
      // A flag that has no default is off when it is left out.
      onChange={(next) => offer(() => (next === false && !(name in bench.defaults) ? null : next))}
    />
  );
}

function PropControl({
  bench,
  settings,
  name,
  kind,
}: Given & { name: string; kind: FieldKind }): ReactElement {
  const [refusal, attempt] = useRefusal();
  const control: ControlProps = {
    bench,
    settings,
    name,
    label: asLabel(name),
    value: settings.props[name] ?? bench.defaults[name] ?? null,
    offer: (make) =>
      attempt(async () => {
        const made = make();
        // A slider whose value came a moment late would jump back under the hand.
        settings.set(name, made instanceof Promise ? await made : made);
      }),
  };
  const DataControl = kind.type === 'data' && (BY_SHAPE[kind.shape] ?? TypedControl);
  return (
    <Row label={control.label} sentence={bench.sentences[name]}>
      {DataControl ? <DataControl {...control} /> : <PlainControl {...control} kind={kind} />}
      <Refusal>{refusal}</Refusal>
    </Row>
  );
}

function ProfileControl({ settings }: Pick<Given, 'settings'>): ReactElement {
  const own = useOwnProfile();
  const label = own ? `Starring ${own.name}` : 'Show a sample profile';
  const isFixed = 'profile' in settings.page.preset;
  return (
    <Row label={isFixed && !own ? 'Starring a sample profile' : label}>
      {!isFixed && (
        <Switch label={label} value={'profile' in settings.props} onChange={settings.showProfile} />
      )}
      <ResumeDrop>
        <PageLink className="button" page={PROFILE_PAGE}>
          {own ? 'Edit' : 'Put yourself in'}
        </PageLink>
      </ResumeDrop>
    </Row>
  );
}

function LanguageControl({ bench, settings }: Given): ReactElement | null {
  const tags = Object.keys(bench.locales);
  if (tags.length === 0) return null;
  const nameOf = (tag: string): string =>
    asLabel(new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag);
  const choices = [
    { value: undefined, label: 'English' },
    ...tags.map((tag) => ({ value: tag, label: nameOf(tag) })),
  ];
  return (
    <Row label="Language" sentence="All but English are model-translated.">
      <Select label="Language" choices={choices} value={settings.language} onChange={settings.setLanguage} />
    </Row>
  );
}

export function Controls(given: Given): ReactElement {
  const { bench, settings } = given;
  const { reset, undoReset } = settings;
  const groupOf = (name: string, kind: FieldKind): string => {
    const shape = kind.type === 'data' ? kind.shape : '';
    if (UNLISTED_SHAPES.includes(shape) || (ENDING_PROPS.includes(name) && bench.title.rules.endless))
      return '';
    return name in bench.listing.options ? 'own' : LOOK_SHAPES.includes(shape) ? 'look' : 'common';
  };
  const controlsIn = (group: string): ReactElement[] =>
    Object.entries(bench.kinds)
      .filter(([name, kind]) => groupOf(name, kind) === group)
      .map(([name, kind]) => <PropControl key={name} {...given} name={name} kind={kind} />);
  return (
    <div className="controls">
      {!settings.isStored && <NotStored what="these controls" />}
      {(reset ?? undoReset) && (
        <button type="button" className="text-button reset" onClick={reset ?? undoReset ?? undefined}>
          {reset ? 'Reset' : 'Undo the reset'}
        </button>
      )}
      <Fold heading="This game" startsOpen>
        {controlsIn('own')}
      </Fold>
      <Fold heading="You" startsOpen>
        <ProfileControl settings={settings} />
      </Fold>
      <Fold heading="Words and colours">
        <LanguageControl {...given} />
        {controlsIn('look')}
      </Fold>
      <Fold heading="In the page">{controlsIn('common')}</Fold>
    </div>
  );
}
