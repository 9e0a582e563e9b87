import type { ReactNode } from 'react';
import { usePlace } from './place.ts';
import { DisputePage } from './DisputePage.tsx';
import { DisputeQueue } from './DisputeQueue.tsx';

export default function AdjudicationScreen(): ReactNode {
  const { subject } = usePlace();
  return subject ? <DisputePage key={JSON.stringify(subject)} subject={subject} /> : <DisputeQueue />;
}
