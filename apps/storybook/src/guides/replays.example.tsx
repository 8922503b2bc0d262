import { Bubbles } from 'pocket-arcade/bubbles';
import { verify, type Replay } from 'pocket-arcade/core';
import { rules } from 'pocket-arcade/core/bubbles';
import { useState, type ReactElement } from 'react';

export function WatchAgain(): ReactElement {
  const [replay, setReplay] = useState<Replay>();
  const [milliseconds, setMilliseconds] = useState(0);

  function keep(ending: { replay: Replay }): void {
    setReplay(ending.replay);
    // A server would run this line, to see what the replay really scores.
    setMilliseconds(verify(rules, ending.replay).score);
  }

  return (
    <>
      <Bubbles count={3} rounds={1} onEnd={keep} storageKey={false} />
      <p>
        {replay ? `Your run took ${milliseconds} ms. Here it is again:` : 'Finish a round to see it again.'}
      </p>
      {replay && <Bubbles replay={replay} autoStart aria-label="Your last run" />}
    </>
  );
}
