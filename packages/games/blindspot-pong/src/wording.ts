import type { Options, Side } from '@pocket-arcade/core/blindspot-pong';
import type { Owner, Translate } from '@pocket-arcade/stage';
import { owned } from './parts.ts';
import { TEXT, type Text } from './text.ts';

/** The name that the host gave a side, if any. */
export function givenName({ names }: Options, side: Side): string | undefined {
  return names[side === 'left' ? 0 : 1] || undefined;
}

/** The owner plays in the computer's place. On a turned court, left and right are bottom and top. */
export function nameOf(
  options: Options,
  side: Side,
  t: Translate<Text>,
  { tall, owner }: { tall?: boolean; owner?: Owner | null } = {},
): string {
  const given = givenName(options, side);
  if (given) return given;
  const [level, upright] = [`${side}Player`, `${side}Upright`] as const;
  // A host who has named only the sides of a level court means those names on a turned one too.
  const isTurned = tall && (t(level) === TEXT[level] || t(upright) !== TEXT[upright]);
  if (options.opponent === 'human') return t(isTurned ? upright : level);
  return side === 'left' ? t('you') : (owner && owned.get()?.shortened(owner.name)) || t('computer');
}
