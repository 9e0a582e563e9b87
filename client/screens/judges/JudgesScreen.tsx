import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { Loaded } from '../../components/Loaded.tsx';
import { JudgeForm } from './JudgeForm.tsx';
import { JudgeList } from './JudgeList.tsx';
import { useJudges } from './use-judges.ts';
import { VersionPage } from './VersionPage.tsx';

export default function JudgesScreen(): ReactNode {
  return (
    <Loaded query={useJudges()}>
      {(judges) => (
        <Routes>
          <Route index element={<JudgeList {...judges} />} />
          <Route path="new" element={<JudgeForm {...judges} />} />
          <Route path=":id" element={<VersionPage {...judges} />} />
          <Route path=":id/new" element={<JudgeForm {...judges} />} />
        </Routes>
      )}
    </Loaded>
  );
}
