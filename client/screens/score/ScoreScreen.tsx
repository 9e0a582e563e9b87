import type { ReactNode } from 'react';

export default function ScoreScreen(): ReactNode {
  return null;
}
