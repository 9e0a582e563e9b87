import type { ReactNode } from 'react';

export default function ReviewersScreen(): ReactNode {
  return null;
}
