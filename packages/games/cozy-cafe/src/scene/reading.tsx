import { withScheme } from '@pocket-arcade/core';
import type { Cafe } from '@pocket-arcade/core/cozy-cafe';
import { Button, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import type { Text } from '../text.ts';
import { captionOf, quoteOf } from '../wording.ts';
import { QuotePage } from './quote-page.tsx';

type Props = SlotProps<Cafe, Text> & { linked: boolean };

function Caption(props: Props): ReactElement {
  const { t, linked, showWork } = props;
  const { number, count, title, description = '', link, work } = captionOf(props);
  return (
    <div className="caption">
      <div dir="auto" aria-hidden>
        <p className="title">{title}</p>
        {description && <p className="note">{description}</p>}
      </div>
      <p className="pa-hidden" aria-live="polite">
        {t('pictureStatus', { number, count, title, description })}
      </p>
      {work && linked && (
        <Button className="pa-button pa-primary" onPress={() => showWork(work)}>
          {t('aboutWork')}
        </Button>
      )}
      {link && linked && (
        <a
          className="pa-button pa-primary"
          href={withScheme(link)}
          target="_blank"
          rel="noopener noreferrer"
          aria-label={t('visitNamed', { title })}
        >
          {t('visit')}
        </a>
      )}
    </div>
  );
}

/** The words in a close-up. */
export function Reading(props: Props): ReactElement | null {
  const { snapshot, tall, t } = props;
  if (snapshot.scene === 'gallery') return <Caption {...props} />;
  if (snapshot.scene !== 'books') return null;
  return (
    <QuotePage key={snapshot.quote.index} {...quoteOf(snapshot.quote, t)} tall={tall} readOn={t('readOn')} />
  );
}
