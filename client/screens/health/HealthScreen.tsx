import type { ReactNode } from 'react';

export default function HealthScreen(): ReactNode {
  return null;
}
