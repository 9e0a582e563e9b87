import type { ReactNode } from 'react';

export default function AnswersScreen(): ReactNode {
  return null;
}
