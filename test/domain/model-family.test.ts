import { expect, test } from 'vitest';
import { modelFamily, sameModel } from '../../server/domain/model-family.ts';

test.each([
  ['gpt-4o-mini', 'gpt'],
  ['openai/o3-mini', 'gpt'],
  ['us.anthropic.claude-3-5-sonnet-20241022-v2:0', 'claude'],
  ['gemini_flash', 'gemini'],
  ['gemma3:4b', 'gemini'],
  ['meta-llama/Meta-Llama-3.1-8B-Instruct', 'llama'],
  ['ollama/phi4', 'phi'],
  ['deepseek-r1-distill-llama-70b', 'deepseek'],
  ['Mixtral-8x7B', 'mistral'],
  ['Sabiá-3', 'sabia'],
  ['ollama', null],
  ['dolphin', null],
  ['judge_a', null],
  ['M11', null],
])('%s belongs to %s', (name, family) => {
  expect(modelFamily(name)).toBe(family);
});

test.each([
  ['GPT-4o ', 'openai/gpt-4o-2024-08-06', true],
  ['llama3.1:8b-instruct-q4_K_M', 'meta-llama/Meta-Llama-3.1-8B-Instruct', true],
  ['phi4', 'phi4:latest', true],
  ['claude-3-5-sonnet-20241022', 'anthropic/claude-3.5-sonnet', true],
  ['our-model', 'Our Model', true],
  ['gpt-4o', 'gpt-4o-mini', false],
  ['qwen3:4b', 'qwen3:14b', false],
  ['qwen2.5:7b', 'qwen2.5:72b', false],
  ['model-1', 'model-2', false],
  ['', '', false],
])('%s and %s are one model: %s', (a, b, same) => {
  expect(sameModel(a, b)).toBe(same);
});
