import type { ReactNode } from 'react';

export default function RunsScreen(): ReactNode {
  return null;
}
