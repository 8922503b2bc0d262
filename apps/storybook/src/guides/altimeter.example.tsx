import { SpaceBreakout, createSpaceBreakoutStore, useSpaceBreakout } from 'pocket-arcade/space-breakout';
import { useState, type ReactElement } from 'react';

export function Altimeter(): ReactElement {
  const [store] = useState(createSpaceBreakoutStore);
  const kilometres = useSpaceBreakout(store, ({ snapshot }) => snapshot.kilometres);
  return (
    <>
      <p>This page is {kilometres} km above the ground.</p>
      <SpaceBreakout store={store} />
    </>
  );
}
