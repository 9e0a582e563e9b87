import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { useProject } from '../../lib/context.ts';
import { CurrentRubric } from './CurrentRubric.tsx';
import { RubricEditor } from './editor/RubricEditor.tsx';
import { RubricHistory } from './RubricHistory.tsx';

export default function RubricScreen(): ReactNode {
  const { role, to } = useProject();
  return (
    <Routes>
      <Route index element={<CurrentRubric />} />
      <Route path="history" element={<RubricHistory />} />
      {role !== 'reviewer' && <Route path="edit" element={<RubricEditor />} />}
      <Route path="*" element={<Navigate to={to('rubric')} replace />} />
    </Routes>
  );
}
