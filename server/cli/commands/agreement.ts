import type { Command } from 'commander';

export function addAgreementCommands(_program: Command): void {}
