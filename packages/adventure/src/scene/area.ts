import type { Area } from '@pocket-arcade/core';
import { roomOf, type State } from '@pocket-arcade/core/adventure';

export function areaOf(state: State): Area {
  return roomOf(state)?.area ?? 'meadow';
}
