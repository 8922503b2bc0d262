// Apart from the rest, since a bundle that several titles share takes a file whole.
import type { Types } from '@pocket-arcade/core';
import type { CommonProps } from '../props.ts';
import { BROWSER } from '../session/platform.ts';
import { openSaveSlot } from '../storage/saves.ts';
import type { TitleText } from '../text.ts';
import type { Title } from '../title.ts';
import { componentOn, type GameComponent } from './create-component.tsx';

/** Makes the React component of a title. Its props are the title's options and the common ones. */
export function createComponent<T extends Types, Text extends TitleText, Props extends CommonProps<T>>(
  title: Title<T, Text>,
): GameComponent<T, Props> {
  return componentOn({ ...BROWSER, openSaveSlot }, title);
}
