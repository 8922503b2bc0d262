import type { Types } from '@pocket-arcade/core';
import { createArcadeStore, type ArcadeState } from '@pocket-arcade/stage';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Bench } from './bench.ts';
import type { Settings } from './use-settings.ts';

/** The game, with the controls' props. What is chosen on its start screen moves the controls, and so the code. */
export function LiveGame({ bench, settings }: { bench: Bench; settings: Settings }): ReactElement {
  const { Game, title, listing } = bench;
  const { props, text } = settings;
  const [store] = useState(() => createArcadeStore(title.rules));
  // These are given even at their defaults, or the game would take what it remembers in their place.
  const choosable = Object.fromEntries(
    Object.entries(listing.options)
      .filter(([, { visitor }]) => visitor)
      .map(([name, { initial }]) => [name, props[name] ?? initial]),
  );

  const follow = useEffectEvent((now: ArcadeState<Types>, before: ArcadeState<Types>) => {
    if (now.options === before.options || 'replay' in props) return;
    for (const [name, given] of Object.entries(choosable)) {
      const chosen: unknown = Reflect.get(now.options, name);
      if (chosen !== given) settings.set(name, chosen);
    }
  });
  useEffect(() => store.subscribe((now, before) => follow(now, before)), [store]);

  // A game looks at these only as it opens, where the code gives a game that has just opened.
  const opening = `${props['demo'] === true} ${props['autoStart'] === true}`;
  return <Game key={opening} {...props} {...choosable} text={text} store={store} />;
}
