import { Button, Group, TextInput } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useText } from '../lib/language.ts';

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const text = useText({ en: { copy: 'Copy', copied: 'Copied' }, pt: { copy: 'Copiar', copied: 'Copiado' } });
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    input.current!.select();
    // Browsers withhold navigator.clipboard on plain HTTP, as on an office network.
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput ref={input} label={label} value={value} readOnly flex={1} onFocus={(event) => event.target.select()} />
      <Button onClick={copy} leftSection={copied === value ? <IconCheck size={16} /> : <IconCopy size={16} />}>
        {copied === value ? text.copied : text.copy}
      </Button>
    </Group>
  );
}
