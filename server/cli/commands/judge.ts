import type { Command } from 'commander';

export function addJudgeCommand(_program: Command): void {}
