name: clarity
title: Clareza de textos públicos
language: pt-BR
task: Informar o cidadão sobre um serviço público, de modo que ele entenda na primeira leitura e saiba o que fazer.
dimensions:
  - id: clarity
    name: Clareza
    scale: ordinal
    question: Um cidadão comum entenderia este texto na primeira leitura?
    criteria:
      - "Objetividade: vai direto ao ponto, e o mais importante vem primeiro."
      - "Linguagem simples: palavras do dia a dia e frases curtas, com as siglas explicadas."
      - "Ausência de ambiguidade: quem, o quê, onde e quando só podem ser lidos de um jeito."
      - "Adequação ao contexto: serve ao público e ao lugar onde aparece. Uma placa curta pode ser perfeitamente clara."
    pass: 4
    levels:
      - value: 1
        label: Nada claro
        aliases: [Not clear at all]
        description: >-
          Nem relendo a pessoa consegue dizer do que o texto trata. O jargão e as remissões a outros documentos
          tomaram o lugar da mensagem. Se dá ao menos para saber qual é o serviço, a nota é 2.
        examples:
          - response: >-
              Ficam convalidados, ex vi do art. 12, § 3º, os atos exarados sob a égide do diploma pretérito,
              ressalvado o Anexo IV.
            why: >-
              Não aparece serviço, pessoa nem ação. Todo o sentido está em documentos que o leitor não tem, e por
              isso reler não adianta.
          - response: A GRT migrará os casos T2 para o novo PAF após o de acordo da DQ.
            why: Ser curto não é ser claro. Quatro siglas sem explicação escondem até o assunto.
      - value: 2
        label: Pouco claro
        aliases: [Hardly clear, Slightly clear]
        description: >-
          A pessoa percebe o assunto, mas precisaria de alguém para explicar o que o texto diz sobre ele. O
          burocratês ou o vocabulário técnico domina o texto. Se o recado principal chega sem ajuda, a nota é 3.
        examples:
          - response: >-
              O restabelecimento do fornecimento de água condiciona-se ao adimplemento dos débitos pretéritos e à
              subscrição do termo competente.
            why: >-
              Nota-se que o assunto é religar a água, então fica acima de 1. Mas pouca gente vai entender que isso
              quer dizer "pague o que deve e assine um formulário", então não chega a 3.
      - value: 3
        label: Razoavelmente claro
        aliases: [Razoável, Moderadamente claro, Fairly clear, Moderately clear, Somewhat clear]
        description: >-
          O recado principal chega, mas algo necessário está vago, escondido ou permite duas leituras. A pessoa
          teria de tirar uma dúvida antes de agir. Se ela já consegue agir, a nota é 4.
        examples:
          - response: Os mais velhos têm direito ao cartão de ônibus gratuito. Leve os documentos necessários a um dos nossos postos dentro do prazo.
            why: >-
              As palavras são fáceis e o benefício está claro, então fica acima de 2. Mas a partir de que idade?
              Quais documentos? Até quando? É preciso perguntar antes de sair de casa.
          - response: Seu alvará deve ser renovado em 30 dias, senão você será multado.
            why: >-
              Trinta dias a contar da carta ou do vencimento? Basta uma ambiguidade que mude o que a pessoa faz
              para o texto ficar no 3.
      - value: 4
        label: Claro
        aliases: [Clear]
        description: >-
          A pessoa entende e consegue agir sem perguntar a ninguém. Um pequeno defeito atrasa a leitura: uma palavra
          formal, uma frase comprida ou o principal deixado para o fim. Se nada atrasa a leitura, a nota é 5.
        examples:
          - response: >-
              Os moradores que desejarem descartar móveis velhos deverão solicitar a retirada, que é gratuita, pelo
              telefone 156, com antecedência mínima de dois dias.
            why: >-
              Não falta nada e não há como entender errado, então o texto passa. É uma frase só, longa e formal, que
              fala do leitor em vez de falar com ele, e por isso não é 5.
      - value: 5
        label: Perfeitamente claro
        aliases: [Perfectly clear]
        description: >-
          Uma leitura basta, mesmo para quem lê com dificuldade. O principal vem primeiro, as palavras são do dia a
          dia e está ali tudo o que é preciso para agir.
        examples:
          - response: Buscamos seus móveis velhos de graça. Ligue 156 pelo menos dois dias antes.
            why: >-
              São as mesmas informações do exemplo do nível 4, mas o benefício vem primeiro, as frases são curtas e
              falam com o leitor.
          - input: Aviso na porta de um posto de saúde.
            response: Fechado hoje. Abrimos amanhã às 7h. Em caso de urgência, vá ao hospital do outro lado da rua.
            why: Serve ao lugar onde está. Quem chegou à porta não precisa de mais nada, então ser breve não tira ponto.
