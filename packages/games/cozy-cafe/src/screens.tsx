import type { Cafe } from '@pocket-arcade/core/cozy-cafe';
import { Keys, PlayButton, Targets, Tool, useDevice, type SlotProps } from '@pocket-arcade/stage';
import type { ReactElement } from 'react';
import { captionOf, hintOf, quoteOf } from './wording.ts';
import { QuotePage } from './scene/quote-page.tsx';
import type { Text } from './text.ts';

type Props = SlotProps<Cafe, Text>;

const MENU_ICON = 'M5 2.5h10v15H5zM8 7h4M8 10h4M8 13h2';

/** On the street, the shop's sign is the title. */
export function Start({ snapshot, t }: Props): ReactElement {
  return (
    <>
      {snapshot.scene !== 'street' && <p className="pa-heading sign">{t('name')}</p>}
      <PlayButton>{t('start')}</PlayButton>
    </>
  );
}

function Caption({ snapshot, t, linked }: Props & { linked: boolean }): ReactElement {
  const { title, description, link } = captionOf(snapshot.picture, t);
  return (
    <div className="caption">
      <div dir="auto">
        <p className="title">{title}</p>
        {description && <p className="note">{description}</p>}
      </div>
      {link && linked && (
        <a
          className="pa-button pa-primary"
          href={link}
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
function Reading(props: Props & { linked: boolean }): ReactElement | null {
  const { snapshot, t } = props;
  if (snapshot.scene === 'gallery') return <Caption {...props} />;
  if (snapshot.scene !== 'books') return null;
  return <QuotePage key={snapshot.quote.index} {...quoteOf(snapshot.quote, t)} readOn={t('readOn')} />;
}

/** A demo, a replay or a pause has no Overlay, and would otherwise show blank pages. */
export function Hud(props: Props): ReactElement {
  return (
    <div className="watched">
      <Reading {...props} linked={false} />
    </div>
  );
}

export function Overlay(props: Props): ReactElement {
  return (
    <>
      <Targets />
      <Reading {...props} linked />
    </>
  );
}

export function Bar({ snapshot, t, send }: Props): ReactElement {
  const { scene } = snapshot;
  const closeUp = scene !== 'street' && scene !== 'room';
  const device = useDevice();
  const byKeys = device === 'keys';
  return (
    <>
      {scene === 'room' && (
        <Tool icon={MENU_ICON} label={t('guide')} onPress={() => send({ type: 'go', scene: 'menu' })} />
      )}
      <span className="hint">{hintOf(snapshot, t, device === 'touch')}</span>
      {byKeys && scene === 'street' && <span className="pa-wide keys">{t('keysHint')}</span>}
      {byKeys && scene !== 'street' && (
        <span className="pa-row pa-wide keys">
          <Keys actions={[closeUp ? 'back' : 'menu']} />
          {t(closeUp ? 'stepBack' : 'menu')}
        </span>
      )}
    </>
  );
}
