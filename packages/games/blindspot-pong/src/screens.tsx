import { SIDES, type Options, type Pong, type Side } from '@pocket-arcade/core/blindspot-pong';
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
import { TROPHY, cellsOf, setInBlocks, toPath } from './art/blocks.ts';
import { nameOf } from './names.ts';
import { TEXT, type Text } from './text.ts';

type Props = SlotProps<Pong, Text>;

const OPPONENTS: readonly Options['opponent'][] = ['easy', 'normal', 'hard', 'human'];
const DRAG_ICON = 'M10 2v16M6 6l4-4 4 4M6 14l4 4 4-4';

/** A host's own name for the game is set in type, since the blocks have only these letters. */
function Logo({ name }: { name: string }): ReactElement {
  if (name !== TEXT.name) return <p className="pa-heading">{name}</p>;
  const first = setInBlocks('BLINDSPOT');
  const second = setInBlocks('PONG');
  return (
    <svg className="logo" viewBox={`0 0 ${first.width} 12`} fill="currentColor" role="img" aria-label={name}>
      <path d={toPath(first.cells)} />
      <path d={toPath(second.cells)} transform={`translate(${(first.width - second.width) / 2} 7)`} />
    </svg>
  );
}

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
    <div className="pa-column side">
      <bdi className="pa-note">{nameOf(options, side, t)}</bdi>
      {isComputer ? t(options.opponent) : controls}
    </div>
  );
}

export function Start(props: Props): ReactElement {
  const { options, t, choose } = props;
  return (
    <>
      <Logo name={t('name')} />
      <div className="sides">
        <SideControls {...props} side="left" />
        <PlayButton />
        <SideControls {...props} side="right" />
      </div>
      <Choice
        label={t('opponent')}
        values={OPPONENTS}
        chosen={options.opponent}
        nameOf={t}
        onChoose={(opponent) => choose({ opponent })}
      />
    </>
  );
}

export function Hud({ snapshot, options, t }: Props): ReactElement {
  const { rally, stake } = snapshot;
  return (
    <>
      {SIDES.map((side) => (
        <bdi key={side} className={`player ${side} pa-note`}>
          {nameOf(options, side, t)}
        </bdi>
      ))}
      {rally > 2 && !options.classic && (
        <p className="rally pa-row">
          <span className="pa-note">{t('rally', { rally })}</span>
          {stake > 1 && <b key={stake}>{t('stake', { stake })}</b>}
        </p>
      )}
    </>
  );
}

export function Bar({ options, t }: Props): ReactElement {
  const byTouch = useDevice() === 'touch';
  return (
    <>
      {t('goal', { target: options.target })}
      <span className="pa-row pa-wide hint">
        {byTouch
          ? t('dragHint')
          : SIDES.map((side) => <Keys key={side} actions={[`${side}Up`, `${side}Down`]} />)}
      </span>
    </>
  );
}

export function End({ result, options, t }: EndProps<Pong, Text>): ReactElement {
  const name = nameOf(options, result.winner, t);
  return (
    <div className="outcome pa-row">
      <svg className="trophy" viewBox="0 0 17 15" fill="currentColor" aria-hidden>
        <path d={toPath(cellsOf(TROPHY))} />
        <path d={toPath(cellsOf(TROPHY, '+'))} opacity={0.55} />
        <path d={toPath(cellsOf(TROPHY, '-'))} opacity={0.25} />
      </svg>
      <div>
        <p className="pa-heading">{name === t('you') ? t('youWin') : t('wins', { name })}</p>
        <p className="pa-note">
          {result.left}–{result.right} · {t('score', { score: result.score })}
        </p>
      </div>
    </div>
  );
}
