import type { ExportPart } from '../../../../server/data/api/exports.ts';
import { counted, defineText } from '../../../../server/domain/language.ts';

export const TEXT = defineText(
  {
    title: 'Project',
    intro: 'Rename the project, take its data with you, or delete it.',
    name: 'Name',
    projectName: 'Project name',
    keepsAddress: 'A new name breaks no link and no script. To them, the project is always',
    rename: 'Rename',
    renamed: 'Renamed',

    tables: 'Export a table',
    tablesIntro: 'What the project holds now, for a spreadsheet or a script.',
    what: 'What to export',
    parts: {
      human: ['People’s scores', 'The current ones, with comments'],
      judges: ['Judges’ scores', 'With their replies'],
      gold: ['Gold', 'The settled score of each item, where it came from, and the lead’s reason'],
      items: ['Items', 'Texts, conversations and fields'],
      notes: ['Notes', 'With their failure modes'],
      rubric: ['Rubric', 'Levels and worked examples'],
    } as Record<ExportPart, string[]>,
    format: 'Format',
    pseudonymise: 'Replace people’s names with reviewer_1, reviewer_2…',
    pseudonymiseHint: 'Their comments stay as they wrote them.',
    download: 'Download',
    setAside: (count: number, gold: boolean) =>
      `This file leaves out ${gold ? counted('en', count, 'gold score', 'gold scores') : counted('en', count, 'score', 'scores')}`,
    setAsideWhy:
      'As in the reports, what was scored on levels that the rubric no longer has is set aside. You can download it apart.',
    downloadSetAside: (version: number, count: number) => `Version ${version} (${counted('en', count, 'row', 'rows')})`,
    unmasked: (name: string) =>
      `${name} is masked, but an import that it replaced still holds the personal data, and so does the archive. To mask that too, go to Imports, under Items, and replace it with the same file.`,
    archive: 'Export the whole project',
    archiveIntro:
      'One file with every item, score, rubric version and decision, and no sign-in links or keys. Open it from the list of projects, here or in another Banca, to get the same reports.',
    downloadArchive: 'Download the archive',

    deleting: 'Delete the project',
    deletingIntro: 'For everyone, and for good. You are offered an archive first.',
    ownersOnly: 'Only an owner can delete it.',
    askToDelete: 'Delete…',
    deleteTitle: (name: string) => `Delete ${name}?`,
    whatGoes:
      'Its items, scores, rubric, judges and releases are deleted for everyone, and any judge that is scoring stops. This cannot be undone. Earlier backups and exports stay as they are.',
    offer: 'Keep an archive first. With it, the administrator or a lead of another project can bring this one back.',
    downloaded: 'Check that the file is in your downloads before you go on.',
    typeName: 'To confirm, type the project’s name',
    delete: 'Delete for good',
  },
  {
    title: 'Projeto',
    intro: 'Mude o nome do projeto, leve os dados com você ou exclua-o.',
    name: 'Nome',
    projectName: 'Nome do projeto',
    keepsAddress: 'Um nome novo não quebra nenhum link nem script. Para eles, o projeto é sempre',
    rename: 'Renomear',
    renamed: 'Nome alterado',

    tables: 'Exportar uma tabela',
    tablesIntro: 'O que o projeto tem agora, para uma planilha ou um script.',
    what: 'O que exportar',
    parts: {
      human: ['Notas das pessoas', 'As atuais, com os comentários'],
      judges: ['Notas dos juízes', 'Com as respostas que deram'],
      gold: ['Gabarito', 'A nota definida para cada item, de onde ela veio e o motivo do desempate'],
      items: ['Itens', 'Textos, conversas e campos'],
      notes: ['Anotações', 'Com os tipos de falha'],
      rubric: ['Rubrica', 'Níveis e exemplos comentados'],
    },
    format: 'Formato',
    pseudonymise: 'Trocar os nomes das pessoas por reviewer_1, reviewer_2…',
    pseudonymiseHint: 'Os comentários ficam como foram escritos.',
    download: 'Baixar',
    setAside: (count, gold) =>
      `Este arquivo deixa de fora ${gold ? counted('pt', count, 'nota de gabarito', 'notas de gabarito') : counted('pt', count, 'nota', 'notas')}`,
    setAsideWhy:
      'Como nos relatórios, o que foi avaliado com níveis que a rubrica não tem mais fica de fora. Você pode baixar isso à parte.',
    downloadSetAside: (version, count) => `Versão ${version} (${counted('pt', count, 'linha', 'linhas')})`,
    unmasked: (name) =>
      `${name} está com máscara, mas uma importação substituída ainda guarda os dados pessoais, e o pacote também. Para mascará-los, vá a Importações, em Itens, e substitua-a pelo mesmo arquivo.`,
    archive: 'Exportar o projeto inteiro',
    archiveIntro:
      'Um pacote com todos os itens, notas, versões da rubrica e decisões, sem links de acesso nem chaves. Abra-o na lista de projetos, aqui ou em outro Banca, para ter os mesmos relatórios.',
    downloadArchive: 'Baixar o pacote',

    deleting: 'Excluir o projeto',
    deletingIntro: 'Para todos, e para sempre. Antes, você pode baixar um pacote com tudo.',
    ownersOnly: 'Só um proprietário pode excluí-lo.',
    askToDelete: 'Excluir…',
    deleteTitle: (name) => `Excluir ${name}?`,
    whatGoes:
      'Os itens, as notas, a rubrica, os juízes e as liberações são excluídos para todos. Se um juiz estiver dando notas, ele é interrompido. Não há como desfazer. Backups e exportações anteriores ficam como estão.',
    offer:
      'Guarde antes um pacote. Com ele, o administrador ou o coordenador de outro projeto pode trazer este de volta.',
    downloaded: 'Confira se o arquivo está nos seus downloads antes de continuar.',
    typeName: 'Para confirmar, digite o nome do projeto',
    delete: 'Excluir para sempre',
  },
);
