import { GrannyMaze } from 'pocket-arcade/granny-maze';
import type { ReactElement } from 'react';
import maze from './my-maze.json' with { type: 'json' };

export function MyMaze(): ReactElement {
  return <GrannyMaze levels={[maze]} />;
}
