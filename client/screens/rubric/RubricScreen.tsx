import type { ReactNode } from 'react';

export default function RubricScreen(): ReactNode {
  return null;
}
