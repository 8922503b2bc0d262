import { ZONES, type Breakout, type Zone } from '@pocket-arcade/core/space-breakout';
import { Keys, PlayButton, useDevice, type EndProps, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from './text.ts';

type Props = SlotProps<Breakout, Text>;

/** Thin spaces group the digits, which reads the same in every language. */
export function grouped(value: number): string {
  return String(value).replaceAll(/\B(?=(\d{3})+$)/g, '\u202f');
}

function Figure({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <p className="figure">
      <small>{label}</small>
      <b>{value}</b>
    </p>
  );
}

/** The five layers of the sky as stops on a line, filled in as far as the climb has come. */
function Route({ zone }: { zone: Zone }): ReactElement {
  return (
    <span className="route" aria-hidden>
      {ZONES.map((stop, index) => (
        <i key={stop} data-reached={index <= ZONES.indexOf(zone)} />
      ))}
    </span>
  );
}

function Steering({ t }: Props): ReactElement {
  if (useDevice() === 'touch') return <span>{t('drag')}</span>;
  return (
    <span className="pa-row">
      <Keys actions={['left', 'right']} />
      {t('move')}
    </span>
  );
}

export function Start(props: Props): ReactElement {
  const { t, best } = props;
  const [firstWord, ...otherWords] = t('name').split(' ');
  return (
    <>
      <p className="logo">
        <span>{firstWord}</span> <b>{otherWords.join(' ')}</b>
      </p>
      <p className="rule">{t('rule')}</p>
      <PlayButton />
      <p className="rule pa-row how">
        <Steering {...props} />
        {best !== null && (
          <span>
            · {t('best')} {grouped(best)}
          </span>
        )}
      </p>
    </>
  );
}

export function Hud({ snapshot, best, t }: Props): ReactElement {
  const { score, ufos, zone } = snapshot;
  return (
    <>
      <div className="hud">
        <Figure label={t('score')} value={grouped(score)} />
        <Figure label={t('ufos')} value={grouped(ufos)} />
        <Figure label={t('best')} value={grouped(Math.max(best ?? 0, score))} />
      </div>
      <p key={zone} className="banner">
        {t(zone)}
      </p>
    </>
  );
}

export function Bar(props: Props): ReactElement {
  const { snapshot, t } = props;
  return (
    <>
      <span className="pa-wide steering">
        <Steering {...props} />
      </span>
      <Route zone={snapshot.zone} />
      {t('kilometres', { kilometres: grouped(snapshot.kilometres) })}
    </>
  );
}

export function End({ result, best, t }: EndProps<Breakout, Text>): ReactElement {
  const { score, ufos, zone, kilometres } = result;
  return (
    <div className="outcome pa-column">
      <p className="pa-heading">{t('gameOver')}</p>
      <p className="pa-row reached">
        <Route zone={zone} />
        {t(zone)} · {t('kilometres', { kilometres: grouped(kilometres) })}
      </p>
      <div className="figures">
        <Figure label={t('score')} value={grouped(score)} />
        <Figure label={t('ufos')} value={grouped(ufos)} />
        <Figure label={t('best')} value={grouped(Math.max(best ?? 0, score))} />
      </div>
    </div>
  );
}
