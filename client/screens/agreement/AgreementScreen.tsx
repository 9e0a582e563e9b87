import type { ReactNode } from 'react';

export default function AgreementScreen(): ReactNode {
  return null;
}
