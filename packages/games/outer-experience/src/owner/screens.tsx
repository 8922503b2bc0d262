import { SCENE } from '@pocket-arcade/core/outer-experience';
import { Button, initialsOf, useSheet, type Owner } from '@pocket-arcade/stage';
import { useState, type ReactElement } from 'react';
import { GOLD, NIGHT, PATCH } from '../art/paints.ts';
import { ARRIVAL, TALL } from '../scene/framing.ts';
import { useLogbook } from '../screens/logbook.ts';
import type { Props } from '../screens.tsx';
import { MOORINGS, workAt } from './moorings.ts';

const MOST_TRACKS = 3;

/** The mission patch: the portrait, or initials, in an embroidered ring with a rocket in orbit. */
export function Patch({ owner: { name, portrait } }: { owner: Owner }): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="patch" aria-hidden>
      {portrait && portrait !== broken ? (
        <img src={portrait} alt="" draggable={false} onError={() => setBroken(portrait)} />
      ) : (
        <span>{initialsOf(name)}</span>
      )}
      <svg viewBox="-50 -50 100 100" fill="none">
        <circle r={41} stroke={PATCH.cloth} strokeWidth={14} />
        <circle r={47} stroke={GOLD.shade} strokeWidth={5} />
        <circle r={47} stroke={GOLD.light} strokeWidth={5} strokeDasharray="1.6 1" />
        <circle r={34} stroke={GOLD.light} strokeWidth={1.5} />
        <path
          d="M-39-8A40 40 0 0 1 18-35.5"
          stroke={NIGHT.star}
          strokeWidth={2.4}
          strokeDasharray="0 9"
          strokeLinecap="round"
        />
        <path d="M-38 12A40 40 0 0 0 39 8" stroke={PATCH.thread} strokeWidth={4} strokeLinecap="round" />
        <g transform="translate(40 -8) rotate(-8)" stroke={NIGHT.deep} strokeWidth={1.2}>
          <path d="M-5 2l-6 12 11-4 11 4-6-12z" fill={PATCH.thread} />
          <path d="M0-20q10 11 5 30H-5q-5-19 5-30z" fill={NIGHT.star} />
          <circle cy={-5} r={2.8} fill={PATCH.cloth} />
        </g>
      </svg>
    </span>
  );
}

export function Crew({ owner, t }: Pick<Props, 't'> & { owner: Owner }): ReactElement {
  return (
    <div className="crew">
      <Patch owner={owner} />
      <p>
        <small>{t('missionBy')}</small>
        <span dir="auto">{owner.name}</span>
      </p>
    </div>
  );
}

/** Lies over the probe's sail while the ship rests at a viewpoint, and opens the work's card. */
export function SailButton(props: Props): ReactElement | null {
  const { owner, snapshot, tall, showWork } = props;
  const { t } = useSheet();
  const [
    {
      calls: [call],
    },
  ] = useLogbook(props);
  if (!owner || !call || snapshot.motion !== 'arrived' || !snapshot.labels) return null;
  const work = workAt(owner, call.number);
  const { sail } = MOORINGS[tall ? 'tall' : 'wide'];
  const frame = tall ? TALL : { x: 0, y: 0, ...SCENE };
  const units = (count: number): string =>
    `${count} * min(100cqw / ${frame.width}, 100cqh / ${frame.height})`;
  return (
    <Button
      className="sail"
      aria-label={work ? t('visitWork', { title: work.title }) : t('worksOf', { name: owner.name })}
      style={{
        left: `calc(50% + ${units(ARRIVAL.x + sail.x - frame.x - frame.width / 2)})`,
        top: `calc(50% + ${units(ARRIVAL.y + sail.y - frame.y - frame.height / 2)})`,
        width: `calc(${units(sail.width)})`,
        height: `calc(${units(sail.height)})`,
      }}
      onPress={() => showWork(work)}
    />
  );
}

/** The record's track list: the first works, each of which opens its card. */
export function Tracks({ owner, showWork }: Pick<Props, 'showWork'> & { owner: Owner }): ReactElement {
  return (
    <div className="tracks">
      {owner.works.slice(0, MOST_TRACKS).map((work, place) => (
        <Button key={place} className="track" onPress={() => showWork(work)}>
          <span dir="auto">{work.title}</span>
        </Button>
      ))}
    </div>
  );
}
