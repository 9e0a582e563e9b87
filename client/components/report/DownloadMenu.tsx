import { Button, Menu } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../lib/language.ts';
import { TEXT } from './text.ts';

export function DownloadMenu({ href }: { href: (format: 'html' | 'md') => string }): ReactNode {
  const text = useText(TEXT);
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          {text.download}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component="a" href={href('html')} download>
          {text.html}
        </Menu.Item>
        <Menu.Item component="a" href={href('md')} download>
          {text.markdown}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
