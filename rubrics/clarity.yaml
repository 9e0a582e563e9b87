name: clarity
title: Clarity of public texts
language: en
task: Tell citizens about a public service, so that they understand it on first reading and know what to do.
dimensions:
  - id: clarity
    name: Clarity
    aliases: [Clareza]
    scale: ordinal
    question: Would an ordinary citizen understand this text on first reading?
    criteria:
      - "Objectivity: it gets to the point, and the main thing comes first."
      - "Plain language: everyday words and short sentences, with every acronym explained."
      - "No ambiguity: who, what, where and when can be read in only one way."
      - "Fit to context: it suits its readers and the place where they meet it. A short sign can be perfectly clear."
    pass: 4
    levels:
      - value: 1
        label: Not clear at all
        aliases: [Nada claro]
        description: >-
          Even after rereading, the reader cannot say what the text is about. Jargon and references to other
          documents have replaced the message. If you can at least name the service, give 2.
        examples:
          - response: >-
              Pursuant to s. 12(3)(b), determinations made under the antecedent instrument shall stand abated save
              insofar as the same are preserved by Schedule 4.
            why: >-
              No service, person or action is named. All the meaning is in documents that the reader does not have,
              so rereading does not help.
          - response: The SRU will migrate all T2 cases to the new PAF after DQ sign-off.
            why: Short is not the same as clear. Four unexplained acronyms hide even the subject.
      - value: 2
        label: Hardly clear
        aliases: [Pouco claro, Slightly clear]
        description: >-
          The reader can tell the subject, but would need someone to explain what the text says about it. Official
          or technical wording runs through the whole text. If the main message comes through without help, give 3.
        examples:
          - response: >-
              Reinstatement of the domestic water supply is contingent upon the discharge of accrued liabilities
              and the lodgement of the requisite undertaking.
            why: >-
              It is visibly about getting the water back on, so it is above 1. But few readers will work out that
              it means "pay what you owe and sign a form", so it is not a 3.
      - value: 3
        label: Fairly clear
        aliases: [Razoavelmente claro, Razoável, Moderadamente claro, Moderately clear, Somewhat clear]
        description: >-
          The main message comes through, but something that the reader needs is vague, buried or open to two
          readings. They would have to ask a question before acting. If they could act at once, give 4.
        examples:
          - response: Older residents can get a free bus pass. Take the relevant documents to one of our offices in good time.
            why: >-
              Every word is easy and the offer is plain, so it is above 2. But how old, which documents, and by
              when? The reader has to ask before going.
          - response: Your parking permit must be renewed within 30 days, or you will be fined.
            why: >-
              Thirty days from this letter, or from the day that the permit ends? One ambiguity that changes what
              the reader does is enough to keep a text at 3.
      - value: 4
        label: Clear
        aliases: [Claro]
        description: >-
          The reader understands and can act without asking anyone. A small flaw slows them down, such as a formal
          word, a long sentence or the main point coming last. If nothing slows them down, give 5.
        examples:
          - response: >-
              Residents wishing to dispose of old furniture should request a collection, which is free of charge,
              by calling 555-0142 at least two days in advance.
            why: >-
              Nothing is missing and nothing can be misread, so it passes. It is one long, formal sentence that
              talks about the reader instead of to them, so it is not a 5.
      - value: 5
        label: Perfectly clear
        aliases: [Perfeitamente claro]
        description: >-
          One reading is enough, even for someone who reads with difficulty. The main point comes first, the words
          are everyday ones, and everything needed to act is there.
        examples:
          - response: We collect old furniture for free. Call 555-0142 at least two days before you want us to come.
            why: >-
              The same facts as the level 4 example, but the offer comes first, the sentences are short and they
              speak to the reader.
          - input: A sign on a clinic door.
            response: Closed today. Open again tomorrow at 8 am. In an emergency, go to the hospital across the street.
            why: It fits its place. Someone standing at the door needs nothing more, so being brief costs it nothing.
