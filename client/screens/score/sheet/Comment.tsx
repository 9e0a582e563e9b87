import type { ReactNode } from 'react';
import type { Language } from '../../../../server/domain/language.ts';
import type { Score } from '../../../../server/domain/reviewing.ts';
import type { Dimension } from '../../../../server/domain/rubric.ts';
import { levelLabel } from '../../../../server/domain/scale.ts';
import classes from './dimension.module.css';
import { TEXT } from './text.ts';

export function scoreName(dimension: Dimension, score: Score, language: Language): string {
  if (score === null) return TEXT[language].notApplicable;
  const level = dimension.scale === 'interval' ? undefined : dimension.levels.find(({ value }) => value === score);
  return level ? levelLabel(level) : score.toLocaleString(language);
}

interface Props {
  tone: 'agrees' | 'differs' | 'neutral';
  title: string;
  children?: ReactNode;
}

export function Comment({ tone, title, children }: Props): ReactNode {
  return (
    <div className={classes.comment} data-tone={tone}>
      <b>{title}</b>
      {children}
    </div>
  );
}
