import type { Types } from '@pocket-arcade/core';
import type { CSSProperties, HTMLAttributes, ReactElement, Ref } from 'react';
import type { CommonProps } from '../props.ts';
import type { Phase } from '../store.ts';
import { createTranslate } from '../text.ts';
import type { Title } from '../title.ts';
import type { Theme } from '../view/theme.ts';
import { PlainProfile } from './plain-profile.tsx';
import { Sizer } from './sizer.tsx';

interface Given {
  title: Title<Types>;
  /** As the host gave them, which may be wrong. */
  props: CommonProps<Types>;
}

interface FrameProps extends Given, Omit<HTMLAttributes<HTMLDivElement>, 'title'> {
  phase: Phase;
  root?: Ref<HTMLDivElement>;
}

/** `id`, `data-` and `aria-` props go to the root element. */
function attributesOf(props: object): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => /^(id$|data-|aria-)/.test(name)));
}

function themeOf({ title, props }: Given): Theme {
  const given = Object.entries(props.theme ?? {}).filter(([, value]) => typeof value === 'string');
  return { ...title.theme, ...Object.fromEntries(given) };
}

/** The root element, which holds the game's place whatever becomes of the game. */
export function Frame({ title, props, phase, root, style, children, ...own }: FrameProps): ReactElement {
  const name = props.backdrop === true ? null : createTranslate(title.text, props.text)('name');
  const hostsStyle = typeof props.style === 'object' ? props.style : undefined;
  return (
    <div
      {...(name !== null && { 'aria-label': name, ...own })}
      {...attributesOf(props)}
      ref={root}
      lang={props.text?.lang}
      data-arcade={title.rules.id}
      data-phase={phase}
      data-backdrop={name === null ? '' : undefined}
      className={props.className ? `pa-root ${props.className}` : 'pa-root'}
      style={style ? { ...style, ...hostsStyle } : hostsStyle}
    >
      <Sizer size={title.size} tall={title.tall} theme={themeOf({ title, props })} name={name} />
      {name !== null && <PlainProfile {...props} />}
      {children}
    </div>
  );
}

const OVER_THE_FRAME: CSSProperties = {
  position: 'absolute',
  top: 0,
  left: 0,
  right: 0,
  bottom: 0,
  margin: 0,
};
const CENTRED: CSSProperties = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  textAlign: 'center',
};

/** For a game whose shell cannot run at all, so it asks nothing of the browser. A backdrop keeps only its colour. */
export function BrokenFrame({ title, props, message }: Given & { message: string }): ReactElement {
  const { background, ink } = themeOf({ title, props });
  return (
    <Frame title={title} props={props} phase="failed" role="group" style={{ position: 'relative' }}>
      {props.backdrop !== true && (
        <p role="alert" style={{ ...OVER_THE_FRAME, ...CENTRED, padding: '1em', background, color: ink }}>
          {message}
        </p>
      )}
    </Frame>
  );
}
