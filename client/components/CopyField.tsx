import { Button, Group, Stack, Textarea, TextInput } from '@mantine/core';
import { IconCheck, IconCopy } from '@tabler/icons-react';
import { type ReactNode, type RefObject, useRef, useState } from 'react';
import { useText } from '../lib/language.ts';

interface Props {
  label: string;
  value: string;
}

interface ButtonProps {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  value: string;
  variant?: string;
}

function CopyButton({ field, value, variant }: ButtonProps): ReactNode {
  const text = useText({ en: { copy: 'Copy', copied: 'Copied' }, pt: { copy: 'Copiar', copied: 'Copiado' } });
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    field.current!.select();
    // Browsers withhold navigator.clipboard on plain HTTP, as on an office network.
    if (document.execCommand('copy')) setCopied(value);
  }

  return (
    <Button
      variant={variant}
      onClick={copy}
      leftSection={copied === value ? <IconCheck size={16} /> : <IconCopy size={16} />}
    >
      {copied === value ? text.copied : text.copy}
    </Button>
  );
}

export function CopyField({ label, value }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <Group gap="xs" align="flex-end" wrap="nowrap">
      <TextInput ref={input} label={label} value={value} readOnly flex={1} onFocus={(event) => event.target.select()} />
      <CopyButton field={input} value={value} />
    </Group>
  );
}

/** Lines of code, which scroll sideways rather than wrap. */
export function CopyCode({ label, value }: Props): ReactNode {
  const input = useRef<HTMLTextAreaElement>(null);
  const styles = {
    input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: 13, background: 'var(--banca-page)' },
  };
  return (
    <Stack gap="xs" align="flex-start">
      <Textarea
        ref={input}
        aria-label={label}
        value={value}
        rows={value.split('\n').length}
        wrap="off"
        readOnly
        w="100%"
        styles={styles}
      />
      <CopyButton field={input} value={value} variant="default" />
    </Stack>
  );
}
