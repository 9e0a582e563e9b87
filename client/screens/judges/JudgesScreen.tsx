import type { ReactNode } from 'react';

export default function JudgesScreen(): ReactNode {
  return null;
}
