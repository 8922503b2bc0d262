import type { Options, Side } from '@pocket-arcade/core/blindspot-pong';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

/** The name that the host gave a side, if any. */
export function givenName({ names }: Options, side: Side): string | undefined {
  return names[side === 'left' ? 0 : 1] || undefined;
}

export function nameOf(options: Options, side: Side, t: Translate<Text>): string {
  const alone = side === 'left' ? 'you' : 'computer';
  return givenName(options, side) ?? t(options.opponent === 'human' ? `${side}Player` : alone);
}
