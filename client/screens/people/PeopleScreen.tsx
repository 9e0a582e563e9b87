import type { ReactNode } from 'react';

export default function X(): ReactNode {
  return null;
}
