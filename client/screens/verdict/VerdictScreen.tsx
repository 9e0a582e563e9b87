import type { ReactNode } from 'react';

export default function VerdictScreen(): ReactNode {
  return null;
}
