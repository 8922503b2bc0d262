import type { ReactElement } from 'react';
import { closeSheet, openSheet } from '../../session/sheets.ts';
import { Button, Tool } from '../buttons.tsx';
import { Icon } from '../icons.tsx';
import { SHEET_ICONS } from '../sheet-icons.ts';
import { useSheet } from '../use-sheet.ts';

/** The way to the list of works, on the cover and the ending. */
export function Badge(): ReactElement | null {
  const { session, shown, t } = useSheet();
  if (!shown.owner) return null;
  const { name } = shown.owner;
  return (
    <Button
      className="pa-button pa-badge"
      aria-label={t('worksOf', { name })}
      onPress={() => openSheet(session, { kind: 'works' })}
    >
      <Icon path={SHEET_ICONS.works} />
      <span dir="auto">{shown.owner.works.length > 0 ? t('works') : name}</span>
    </Button>
  );
}

/** The same, in the bar. */
export function WorksTool(): ReactElement {
  const { session, shown, t } = useSheet();
  const isOpen = shown.sheet?.kind === 'works';
  return (
    <Tool
      className="pa-tool pa-works-tool"
      icon={SHEET_ICONS.works}
      label={t('allWorks')}
      aria-pressed={isOpen}
      onPress={() => (isOpen ? closeSheet(session) : openSheet(session, { kind: 'works' }))}
    />
  );
}
