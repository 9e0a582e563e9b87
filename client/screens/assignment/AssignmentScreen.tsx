import type { ReactNode } from 'react';

export default function AssignmentScreen(): ReactNode {
  return null;
}
