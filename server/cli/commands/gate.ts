import type { Command } from 'commander';

export function addGateCommand(_program: Command): void {}
