import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { closeDialog } from '../state/view.ts';

interface Props {
  title: string;
  size?: 'narrow' | 'wide' | 'game';
  children: ReactNode;
}

/** The frame of every dialog. */
export function Sheet({ title, size = 'wide', children }: Props): ReactElement {
  return (
    <ModalOverlay className="veil" isOpen isDismissable={size !== 'game'} onOpenChange={closeDialog}>
      <Modal className={`sheet ${size}`}>
        <Dialog>
          <div className="sheet-top">
            <Heading slot="title">{title}</Heading>
            <Button className="button icon" aria-label="Close" onPress={closeDialog}>
              <X aria-hidden />
            </Button>
          </div>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
