import { Bubbles, createBubblesStore, useBubbles } from 'pocket-arcade/bubbles';
import { useState, type ReactElement } from 'react';

export function Scoreboard(): ReactElement {
  const [store] = useState(createBubblesStore);
  const touched = useBubbles(store, (state) => state.snapshot.touched);
  const phase = useBubbles(store, (state) => state.phase);
  return (
    <>
      <p>
        <label>
          {touched} of 10 touched, and the game is {phase} <progress value={touched} max={10} />
        </label>
      </p>
      <Bubbles store={store} count={10} rounds={1} />
    </>
  );
}
