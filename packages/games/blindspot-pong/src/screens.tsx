import { OPTIONS, SIDES, type Pong, type Side } from '@pocket-arcade/core/blindspot-pong';
import {
  Choice,
  Icon,
  Keys,
  PlayButton,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { setWord } from './art/lettering.ts';
import type { Text } from './text.ts';
import { nameOf } from './wording.ts';

type Props = SlotProps<Pong, Text>;

const DRAG_ICON = 'M10 2v16M6 6l4-4 4 4M6 14l4 4 4-4';

function SideControls({ side, options, t }: Props & { side: Side }): ReactElement {
  const byTouch = useDevice() === 'touch';
  const isComputer = side === 'right' && options.opponent !== 'human';
  const controls = byTouch ? (
    <span className="pa-row">
      <Icon path={DRAG_ICON} />
      {t('drag')}
    </span>
  ) : (
    <Keys actions={[`${side}Up`, `${side}Down`]} />
  );
  return (
    <div className={`pa-column side ${side}`}>
      <bdi>{nameOf(options, side, t)}</bdi>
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

export function Bar({ options, t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <>
      <span className={byTouch ? 'goal' : undefined}>{t('goal', { target: options.target })}</span>
      {byTouch ? (
        t('dragHint')
      ) : (
        <span className="pa-row pa-wide">
          {SIDES.map((side) => (
            <Keys key={side} actions={[`${side}Up`, `${side}Down`]} />
          ))}
        </span>
      )}
    </>
  );
}

export function End({ result, options, t }: EndProps<Pong, Text>): ReactElement {
  const name = nameOf(options, result.winner, t);
  const heading = name === t('you') ? t('youWin') : t('wins', { name });
  const words = heading.split(' ').map(setWord);
  const isDrawn = words.length < 3 && words.every((word) => word !== null);
  return (
    <div className={`outcome won-${result.winner}`}>
      <p className={isDrawn ? 'pa-hidden' : 'pa-heading'}>{heading}</p>
      {isDrawn &&
        words.map((word, index) => (
          <svg key={index} aria-hidden viewBox={`-2 -2 ${word.width + 4} 12`}>
            <path d={word.path} />
            <path d={word.path} />
          </svg>
        ))}
      <p>
        {result.left}–{result.right} · {t('score', { score: result.score })}
      </p>
    </div>
  );
}
