import type { ReactNode } from 'react';

export default function DataScreen(): ReactNode {
  return null;
}
