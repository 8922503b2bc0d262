// The owner is Granny's favourite grandchild, and she loses no chance to say so.
import type { Chase } from '@pocket-arcade/core/granny-maze';
import { Button, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { grannySprite } from '../art/figures.ts';
import { Stitches } from '../art/stitches.tsx';
import type { Text } from '../text.ts';
import { isolated } from '../wording.ts';
import { Photo } from './photo.tsx';

type Props = SlotProps<Chase, Text>;

const MOST_SNAPSHOTS = 3;

/** On the cover: her locket, and the name on its ribbon. */
export function Dedication({ owner, t }: Props): ReactElement | null {
  if (!owner) return null;
  return (
    <div className="dedication">
      <Photo title={owner.name} picture={owner.portrait} />
      <p>
        <small>{t('dedication')}</small> <bdi>{owner.name}</bdi>
      </p>
    </div>
  );
}

/** As a round closes: the book falls open at the next work. */
export function BragBook({ owner, snapshot, t }: Props): ReactElement | null {
  if (!owner) return null;
  const page = snapshot.round - 1;
  const work = owner.works[page % owner.works.length];
  const skill = owner.skills[page % owner.skills.length];
  const { title, picture } = work ?? { title: owner.name, picture: owner.portrait };
  return (
    <div className="brag-book">
      <div>
        <Stitches sprite={grannySprite('glad')} name="granny" box="6 0 21 20" />
        <p className="boast">{t(work ? 'brag' : 'bragAlone', { name: isolated(owner.name) })}</p>
        {skill && <p className="skill">{t('bragSkill', { skill: isolated(skill) })}</p>}
      </div>
      <div>
        <Photo title={title} picture={picture} />
        <p dir="auto">{title}</p>
      </div>
    </div>
  );
}

/** At the ending: pictures that have slipped out of the book. */
export function Snapshots({ owner, showWork }: Props): ReactElement | null {
  if (!owner) return null;
  return (
    <div className="snapshots">
      {owner.works.slice(0, MOST_SNAPSHOTS).map((work, place) => (
        <Button
          key={work.id ?? place}
          className="snapshot"
          aria-label={work.title}
          onPress={() => showWork(work)}
        >
          <Photo title={work.title} picture={work.picture} />
        </Button>
      ))}
    </div>
  );
}
