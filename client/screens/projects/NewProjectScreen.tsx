import { Button, FileInput, Group, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { GOAL_ASSIGNMENT, GOALS, type Goal } from '../../../server/domain/goals.ts';
import type { RubricChoice } from '../../../server/projects/api/index.ts';
import { ErrorAlert } from '../../components/ErrorAlert.tsx';
import { Form } from '../../components/Form.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Page } from '../../components/Page.tsx';
import { Warnings } from '../../components/Warnings.tsx';
import { projectAddress } from '../../lib/context.ts';
import { useText } from '../../lib/language.ts';
import { useAction, useApi } from '../../lib/queries.ts';
import { TEXT } from './text.ts';

const OWN = '/own';
const FROM_RATINGS = '/ratings';

export default function NewProjectScreen(): ReactNode {
  const text = useText(TEXT);
  return (
    <Page title={text.newProject} intro={text.newIntro} width={680}>
      <Loaded query={useApi('GET /shipped-rubrics')}>{({ rubrics }) => <NewProjectForm rubrics={rubrics} />}</Loaded>
    </Page>
  );
}

function NewProjectForm({ rubrics }: { rubrics: RubricChoice[] }): ReactNode {
  const text = useText(TEXT);
  const navigate = useNavigate();
  const [goal, setGoal] = useState<Goal>(GOALS[0]);
  const [name, setName] = useState('');
  const [choice, setChoice] = useState(rubrics[0]!.name);
  const [file, setFile] = useState<File | null>(null);
  const noRubric = goal === 'discover';
  const own = !noRubric && choice === OWN;
  const fromRatings = !noRubric && choice === FROM_RATINGS;
  const toWrite = own && !file;
  const create = useAction('POST /projects', ({ slug }) => {
    if (slug !== null) navigate(projectAddress(slug, fromRatings ? 'items' : toWrite ? 'rubric/edit' : ''));
  });
  const seriousWarnings =
    own && create.data?.slug === null && create.variables?.files[0] === file ? create.data.seriousWarnings : undefined;
  return (
    <Form
      onSubmit={() => {
        const shipped = own || fromRatings || noRubric ? undefined : choice;
        create.mutate({
          body: {
            name,
            goal,
            shipped,
            noRubric,
            fromRatings: fromRatings || toWrite,
            stopOnWarnings: own && !seriousWarnings,
          },
          files: own && file ? [file] : [],
        });
      }}
    >
      <Stack gap="lg">
        <Radio.Group label={text.goal} value={goal} onChange={(value) => setGoal(value as Goal)} size="md">
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs" mt={6}>
            {GOALS.map((value) => (
              <Option key={value} value={value} {...text.goals[value]} />
            ))}
          </SimpleGrid>
          <Text size="sm" c="dimmed" mt="xs">
            {noRubric ? text.noRubric : text.assignment(GOAL_ASSIGNMENT[goal])}
          </Text>
        </Radio.Group>
        <TextInput
          label={text.name}
          value={name}
          onChange={(event) => setName(event.target.value)}
          size="md"
          maxLength={80}
          required
          withAsterisk={false}
        />
        {!noRubric && (
          <Radio.Group label={text.rubric} value={choice} onChange={setChoice} size="md">
            <Stack gap="xs" mt={6}>
              <Option value={FROM_RATINGS} title={text.fromRatings} detail={text.fromRatingsHint} />
              {rubrics.map(({ name: value, title, dimensions }) => (
                <Option key={value} value={value} title={title} detail={dimensions.join(' · ')} />
              ))}
              <Option value={OWN} title={text.own} detail={text.ownHint} />
            </Stack>
          </Radio.Group>
        )}
        {own && (
          <FileInput
            label={text.file}
            description={text.fileHint}
            placeholder={text.chooseFile}
            accept=".yaml,.yml,.json"
            value={file}
            onChange={setFile}
            size="md"
          />
        )}
        {seriousWarnings && <Warnings title={text.seriousWarnings} warnings={seriousWarnings} />}
        <ErrorAlert error={create.error} />
        <Group>
          <Button type="submit" size="md" loading={create.isPending}>
            {seriousWarnings ? text.createAnyway : text.create}
          </Button>
        </Group>
      </Stack>
    </Form>
  );
}

function Option({ value, title, detail }: { value: string; title: string; detail: string }): ReactNode {
  return (
    <Radio.Card value={value} p="md" bg="var(--mantine-color-body)" display="flex">
      <Group wrap="nowrap" align="flex-start" gap="sm">
        <Radio.Indicator mt={2} size="sm" />
        <div>
          <Text fw={600}>{title}</Text>
          <Text size="sm" c="dimmed">
            {detail}
          </Text>
        </div>
      </Group>
    </Radio.Card>
  );
}
