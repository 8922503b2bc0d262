import type { Options, PlayedOptions, Side, Snapshot } from '@pocket-arcade/core/blindspot-pong';
import type { Translate } from '@pocket-arcade/stage';
import type { Text } from './text.ts';

const SHORTEST_NOTED_RALLY = 3;

/** The name that the host gave a side, if any. */
export function givenName({ names }: Options, side: Side): string | undefined {
  return names[side === 'left' ? 0 : 1] || undefined;
}

export function nameOf(options: Options, side: Side, t: Translate<Text>): string {
  const alone = side === 'left' ? 'you' : 'computer';
  return givenName(options, side) ?? t(options.opponent === 'human' ? `${side}Player` : alone);
}

/** The length of a rally that is worth mentioning, and what is at stake in it. */
export function rallyNote(
  { rally, stake }: Snapshot,
  { classic }: PlayedOptions,
  t: Translate<Text>,
): string | null {
  if (classic || rally < SHORTEST_NOTED_RALLY) return null;
  return t('rally', { rally }) + (stake > 1 ? ` · ${t('stake', { stake })}` : '');
}
