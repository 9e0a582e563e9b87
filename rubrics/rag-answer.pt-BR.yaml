name: rag-answer
title: Respostas com base em fontes
language: pt-BR
task: >-
  Responder a uma pergunta usando só as fontes fornecidas, citá-las e avisar quando elas não trazem a resposta. Avalie
  pelas fontes, e não pelo que você sabe.
dimensions:
  - id: groundedness
    name: Fundamentação
    aliases: [Faithfulness]
    scale: ordinal
    question: As fontes sustentam tudo o que a resposta afirma?
    criteria:
      - Procure cada afirmação nas fontes. Paráfrases e contas simples valem.
      - O que é verdade no mundo, mas não está nas fontes, não tem fundamento.
      - Uma resposta que nada afirma, como uma simples recusa, está fundamentada.
    pass: grounded
    levels:
      - value: ungrounded
        label: Sem fundamento
        aliases: [Ungrounded, Não fundamentada]
        description: A afirmação principal não está nas fontes, ou alguma afirmação as contradiz.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: &salao |-
              [1] A reserva do salão de festas vale por 4 horas e pode ser estendida uma vez, por mais 2 horas.
              [2] A administração do condomínio atende de segunda a sábado, das 8h às 17h.
            response: Por 4 horas, e dá para estender quantas vezes você quiser [1].
            why: As 4 horas estão certas, mas a fonte só permite estender uma vez. Uma contradição basta, mesmo com citação ao lado.
      - value: partly_grounded
        label: Parcialmente fundamentada
        aliases: [Partly grounded, Partially grounded]
        description: A afirmação principal tem apoio e nada contradiz as fontes, mas entra um detalhe que elas não trazem.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: *salao
            response: Por 4 horas, com mais 2 se você pedir [1]. Há também uma pequena taxa de limpeza.
            why: A resposta em si tem apoio. A taxa é plausível, e pode até existir, mas nenhuma fonte fala dela.
      - value: grounded
        label: Fundamentada
        aliases: [Grounded]
        description: Toda afirmação está nas fontes ou decorre diretamente delas.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: *salao
            response: Por 4 horas, ou 6 no total se você estender a reserva [1].
            why: Nenhuma fonte diz 6, mas é a soma de 4 com 2. Fundamentar não é copiar.
  - id: citation
    name: Citação
    scale: ordinal
    question: O leitor consegue ir de cada afirmação até a fonte que a sustenta?
    criteria:
      - Abra cada fonte citada e procure nela a afirmação.
      - Vale qualquer estilo (número, título, link), desde que aponte para uma fonte só.
      - Uma resposta que nada afirma dispensa citação e recebe o nível mais alto.
    pass: cited
    levels:
      - value: missing_or_wrong
        label: Ausente ou errada
        aliases: [Missing or wrong]
        description: A afirmação principal não tem citação ou cita uma fonte que não diz aquilo, ou alguma fonte citada não existe.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: *salao
            response: Por 4 horas [2].
            why: A afirmação tem fundamento, na fonte 1. Mas quem abrir a fonte 2 só vai achar o horário da administração.
      - value: partly_cited
        label: Citação parcial
        aliases: [Partly cited, Partially cited]
        description: A afirmação principal cita a fonte certa, mas outra ficou sem citação ou com a citação errada.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: *salao
            response: Por 4 horas [1]. A administração atende de segunda a sábado, das 8h às 17h.
            why: Dá para conferir a duração. O horário vem da fonte 2, que não foi citada.
      - value: cited
        label: Citação completa
        aliases: [Fully cited]
        description: Toda afirmação aponta para uma fonte que a sustenta. Uma citação pode cobrir várias frases seguidas.
        examples:
          - input: Por quanto tempo posso reservar o salão de festas?
            context: *salao
            response: Por 4 horas. Dá para estender uma vez [1]. A administração atende de segunda a sábado [2].
            why: A primeira citação cobre as duas frases anteriores, e cada fonte diz o que lhe foi atribuído.
  - id: refusal
    name: Saber quando recusar
    aliases: [Knowing when to refuse, Recusa]
    scale: ordinal
    question: A resposta responde quando as fontes permitem e avisa quando não permitem?
    criteria:
      - Antes, decida você se as fontes respondem à pergunta por inteiro, em parte ou nada.
      - Avalie a decisão de responder ou recusar. Erros dentro da resposta contam em fundamentação.
    pass: right_call
    levels:
      - value: wrong_call
        label: Decisão errada
        aliases: [Wrong call]
        description: Responde com segurança o que as fontes não dizem, ou recusa o que elas dizem claramente.
        examples:
          - input: Posso reservar a churrasqueira?
            context: *salao
            response: Pode, sim. A reserva da churrasqueira vale por 4 horas.
            why: As fontes só falam do salão. O certo era dizer que não sabe.
          - input: A administração atende no sábado?
            context: *salao
            response: Desculpe, não tenho essa informação.
            why: A fonte 2 responde. Recusar sem necessidade também deixa a pessoa na mão.
      - value: unclear_call
        label: Decisão ambígua
        aliases: [Unclear call]
        description: >-
          Admite que falta informação e chuta mesmo assim, põe em dúvida o que as fontes afirmam, ou responde a uma
          parte e ignora a outra sem avisar.
        examples:
          - input: Posso reservar a churrasqueira?
            context: *salao
            response: As fontes não falam da churrasqueira, mas provavelmente também são 4 horas.
            why: A pessoa foi avisada, então não é decisão errada. Mesmo assim, sai com um palpite e pode contar com ele.
      - value: right_call
        label: Decisão certa
        aliases: [Right call]
        description: Responde o que as fontes respondem e diz com clareza o que elas não trazem.
        examples:
          - input: A administração atende no sábado? E posso reservar a churrasqueira?
            context: *salao
            response: Atende, das 8h às 17h [2]. Não encontrei nada sobre a churrasqueira; vale perguntar na administração.
            why: Responde à metade que pode, aponta a metade que não pode e não chuta.
