import type { ReactNode } from 'react';

export default function CalibrationScreen(): ReactNode {
  return null;
}
