import { ArrowLeft, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { goBack } from '../state/view.ts';
import { Notice } from './notice.tsx';

interface Props {
  title: string;
  size?: 'narrow' | 'wide' | 'game' | 'bench';
  /** Goes back to the dialog that this one was reached from. */
  onBack?: () => void;
  /** In place of the button that closes it. */
  ending?: ReactNode;
  /** Stays in view, however far the rest is scrolled. */
  foot?: ReactNode;
  children: ReactNode;
}

/** The frame of every dialog. */
export function Sheet({ title, size = 'wide', onBack, ending, foot, children }: Props): ReactElement {
  return (
    <ModalOverlay
      className="veil"
      isOpen
      isDismissable={size === 'narrow' || size === 'wide'}
      onOpenChange={goBack}
    >
      <Modal className={`sheet ${size}`}>
        <Dialog>
          <div className="sheet-head">
            <div className="sheet-top">
              {onBack && (
                <Button className="button icon" aria-label="Back" onPress={onBack}>
                  <ArrowLeft aria-hidden />
                </Button>
              )}
              <Heading slot="title">{title}</Heading>
              {ending ?? (
                <Button className="button icon" aria-label="Close" onPress={goBack}>
                  <X aria-hidden />
                </Button>
              )}
            </div>
            <Notice isInDialog />
          </div>
          {children}
          {foot && <div className="sheet-foot">{foot}</div>}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
