import { verify } from 'pocket-arcade/core';
import { rules } from 'pocket-arcade/core/space-breakout';
import { SpaceBreakout } from 'pocket-arcade/space-breakout';
import type { Score, ScoreKeeper } from 'pocket-arcade/stage';
import { useState, type ReactElement } from 'react';

export function SharedTopTen(): ReactElement {
  const [sent, setSent] = useState<string[]>([]);
  // This stands in for a server. It believes the replay, and not the score that it is told.
  const [scores] = useState((): ScoreKeeper => {
    const board: Score[] = [{ name: 'House score', score: 1500 }];
    return {
      list: async () => board,
      async submit({ name, replay }) {
        const { score } = verify(rules, replay);
        board.push({ name, score });
        setSent((before) => [...before, `${name} ${score}`]);
      },
    };
  });
  return (
    <>
      <p>Sent to the host: {sent.join(', ') || 'nothing yet'}.</p>
      <SpaceBreakout scores={scores} />
    </>
  );
}
