import type { ReactNode } from 'react';

export default function TriageScreen(): ReactNode {
  return null;
}
