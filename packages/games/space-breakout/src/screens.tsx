import { ZONES, type Breakout } from '@pocket-arcade/core/space-breakout';
import {
  Keys,
  PlayButton,
  letteringIn,
  useDevice,
  type EndProps,
  type SlotProps,
} from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { ALPHABET } from './art/letters.ts';
import type { Text } from './text.ts';
import { grouped } from './wording.ts';

type Props = SlotProps<Breakout, Text>;

const Lettering = letteringIn(ALPHABET);

function Figures({ snapshot: { score, ufos }, best, t }: Props): ReactElement {
  const figures = [
    ['score', score],
    ['ufos', ufos],
    ['best', Math.max(best ?? 0, score)],
  ] as const;
  return (
    <div className="figures">
      {figures.map(([label, value]) => (
        <p key={label}>
          <Lettering text={t(label)} /> <Lettering text={grouped(value)} />
        </p>
      ))}
    </div>
  );
}

function Steering({ t }: Props): ReactElement {
  if (useDevice() === 'touch') return <span>{t('drag')}</span>;
  return (
    <span>
      <Keys actions={['left', 'right']} /> {t('move')}
    </span>
  );
}

export function Start(props: Props): ReactElement {
  const { t, best } = props;
  const [firstWord = '', ...otherWords] = t('name').split(' ');
  return (
    <>
      <div className="sheet">
        <p className="headline logo">
          <Lettering text={firstWord} /> <Lettering text={otherWords.join(' ')} />
        </p>
      </div>
      <div className="pa-row caption">
        <div>
          <p>{t('rule')}</p>
          <Steering {...props} />
          {best !== null && ` · ${t('best')} ${grouped(best)}`}
        </div>
        <PlayButton>
          <Lettering text={t('play')} />
        </PlayButton>
      </div>
    </>
  );
}

export function Hud(props: Props): ReactElement {
  const { snapshot, options, t } = props;
  return (
    <>
      <Figures {...props} />
      <p key={snapshot.zone} className="banner">
        <Lettering text={t(snapshot.zone)} />
        {snapshot.zone === options.startIn && <Steering {...props} />}
      </p>
    </>
  );
}

/** The five layers of the sky as stops on a line, filled in as far as the climb has come. */
export function Bar(props: Props): ReactElement {
  const {
    snapshot: { zone, kilometres },
    t,
  } = props;
  return (
    <>
      {ZONES.map((stop, index) => (
        <i key={stop} className="stop" data-reached={index <= ZONES.indexOf(zone)} />
      ))}
      <Lettering text={t('kilometres', { kilometres: grouped(kilometres) })} />
      <span className="pa-wide">
        <Steering {...props} />
      </span>
    </>
  );
}

export function End(props: EndProps<Breakout, Text>): ReactElement {
  const { result, t } = props;
  return (
    <div className="sheet">
      <p className="pa-hidden">{t('gameOver')}</p>
      <p className="headline greeting">
        <Lettering text={t('greetings')} /> <Lettering text={t(result.zone)} />{' '}
        <Lettering text={t('kilometres', { kilometres: grouped(result.kilometres) })} />
      </p>
      <Figures {...props} />
    </div>
  );
}
