import type { ReactNode } from 'react';

export default function AdjudicationScreen(): ReactNode {
  return null;
}
