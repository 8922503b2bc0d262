import type { Part } from '@pocket-arcade/stage';
import type { ComponentType } from 'react';

/** A screen of play that comes with a part. `AtOnce` does not wait for it, as the stick must not. */
export function slotOf<Name extends string, Props extends object>(
  part: Part<{ screens: Record<NoInfer<Name>, ComponentType<Props>> }>,
  name: Name,
  AtOnce?: ComponentType,
): ComponentType<Props> {
  return function Slot(props) {
    const Screen: ComponentType<Props> | undefined = part.get()?.screens[name];
    return (
      <>
        {Screen && <Screen {...props} />}
        {AtOnce && <AtOnce />}
      </>
    );
  };
}
