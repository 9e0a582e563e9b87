import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../lib/language.ts';

/** A modal with a named close button. It is open while rendered, unless `opened` says otherwise. */
export function Dialog(props: Omit<ModalProps, 'opened'> & { opened?: boolean }): ReactNode {
  const close = useText({ en: 'Close', pt: 'Fechar' });
  return <Modal opened padding="lg" closeButtonProps={{ 'aria-label': close }} {...props} />;
}
