import { OPTIONS, SIDES, type Pong, type Side } from '@pocket-arcade/core/blindspot-pong';
import { Choice, Keys, PlayButton, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { played } from './parts.ts';
import type { Text } from './text.ts';
import { nameOf } from './wording.ts';

type Props = SlotProps<Pong, Text>;

function SideControls(props: Props & { side: Side }): ReactElement {
  const { side, options, t } = props;
  const controls = useDevice() === 'touch' ? t('drag') : <Keys actions={[`${side}Up`, `${side}Down`]} />;
  const isComputer = side === 'right' && options.opponent !== 'human';
  return (
    <div className={`pa-column side ${side}`}>
      <bdi>{nameOf(options, side, t, props)}</bdi>
      {isComputer ? t(options.opponent) : controls}
    </div>
  );
}

export function Start(props: Props): ReactElement {
  const { options, t, renamed, choose } = props;
  return (
    <div className="poster">
      {/* The picture has letters only for the game's own name. */}
      {renamed && <p className="pa-heading">{t('name')}</p>}
      {SIDES.map((side) => (
        <SideControls key={side} {...props} side={side} />
      ))}
      <div className="menu">
        <p>{t('vanishes')}</p>
        <PlayButton />
        <Choice
          label={t('opponent')}
          values={OPTIONS.opponent.choices}
          chosen={options.opponent}
          nameOf={t}
          onChoose={(opponent) => choose({ opponent })}
        />
      </div>
    </div>
  );
}

/** The lesson leaves at a rally's first return, before the band comes. */
export function Overlay(props: Props): ReactElement | undefined {
  const MoveLesson = props.acted || props.snapshot.rally > 0 ? undefined : played.get()?.MoveLesson;
  return MoveLesson && <MoveLesson {...props} />;
}

export function Bar({ options, t }: Props): string {
  return t('goal', { target: options.target });
}
