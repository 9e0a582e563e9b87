import type { ReactNode } from 'react';

export function DemoButton(): ReactNode {
  return null;
}
