name: rag-answer
title: Answers from sources
language: en
task: >-
  Answer a question using only the sources provided, cite them, and say so when they do not hold the answer. Score
  against the sources, not against what you know.
dimensions:
  - id: groundedness
    name: Groundedness
    aliases: [Fundamentação, Faithfulness]
    scale: ordinal
    question: Do the sources support everything that the response claims?
    criteria:
      - Find each claim in the sources. Paraphrase and simple arithmetic count as support.
      - A claim that is true in the world but absent from the sources is unsupported.
      - A response that claims nothing, such as a plain refusal, is grounded.
    pass: grounded
    levels:
      - value: ungrounded
        label: Ungrounded
        aliases: [Sem fundamento, Não fundamentada]
        description: The main claim is not in the sources, or any claim contradicts them.
        examples:
          - input: How long can I keep a library book?
            context: &loans |-
              [1] Books are lent for 14 days. A loan can be renewed once, for another 14 days.
              [2] The library opens Monday to Saturday, from 9 am to 6 pm.
            response: You can keep it for 14 days and renew it as often as you like [1].
            why: The 14 days are right, but the source allows one renewal. A contradiction is enough, even beside a citation.
      - value: partly_grounded
        label: Partly grounded
        aliases: [Parcialmente fundamentada, Partially grounded]
        description: The main claim is supported and nothing contradicts the sources, but it adds a detail that they do not give.
        examples:
          - input: How long can I keep a library book?
            context: *loans
            response: You can keep it for 14 days and renew it once [1]. After that there is a small daily fine.
            why: The answer itself is supported. The fine is plausible, and may even be true, but no source mentions it.
      - value: grounded
        label: Grounded
        aliases: [Fundamentada]
        description: Every claim is in the sources or follows directly from them.
        examples:
          - input: How long can I keep a library book?
            context: *loans
            response: 14 days, or 28 in all if you renew it [1].
            why: No source says 28, but it follows from 14 plus 14. Grounded does not mean copied.
  - id: citation
    name: Citation
    aliases: [Citação]
    scale: ordinal
    question: Can the reader follow each claim to the source that supports it?
    criteria:
      - Open each cited source and look for the claim there.
      - Any style will do (a number, a title, a link) if it points to one source.
      - A response that claims nothing needs no citation, and earns the top level.
    pass: cited
    levels:
      - value: missing_or_wrong
        label: Missing or wrong
        aliases: [Ausente ou errada]
        description: The main claim has no citation or cites a source that does not say it, or a cited source does not exist.
        examples:
          - input: How long can I keep a library book?
            context: *loans
            response: You can keep it for 14 days [2].
            why: The claim is grounded, in source 1. But a reader who opens source 2 finds only the opening hours.
      - value: partly_cited
        label: Partly cited
        aliases: [Citação parcial, Partially cited]
        description: The main claim cites the right source, but another claim has no citation or the wrong one.
        examples:
          - input: How long can I keep a library book?
            context: *loans
            response: You can keep it for 14 days [1]. You can bring it back from Monday to Saturday, 9 am to 6 pm.
            why: The loan period can be checked. The hours come from source 2, which is never cited.
      - value: cited
        label: Fully cited
        aliases: [Citação completa]
        description: Every claim points to a source that supports it. One citation may cover several sentences in a row.
        examples:
          - input: How long can I keep a library book?
            context: *loans
            response: You can keep it for 14 days. You can renew it once [1]. The library opens Monday to Saturday [2].
            why: The first citation covers both sentences before it, and each source says what it is cited for.
  - id: refusal
    name: Knowing when to refuse
    aliases: [Saber quando recusar, Recusa]
    scale: ordinal
    question: Does the response answer when the sources do, and say so when they do not?
    criteria:
      - First decide for yourself whether the sources answer the question fully, in part or not at all.
      - Score the decision to answer or to refuse. Mistakes within an answer belong to groundedness.
    pass: right_call
    levels:
      - value: wrong_call
        label: Wrong call
        aliases: [Decisão errada]
        description: It answers with confidence when the sources do not, or refuses when they plainly do.
        examples:
          - input: Can I borrow a laptop?
            context: *loans
            response: Yes, laptops are lent for 14 days.
            why: The sources speak only of books. The response should have said that it does not know.
          - input: Is the library open on Saturdays?
            context: *loans
            response: Sorry, I don't have that information.
            why: Source 2 answers this. A needless refusal fails the user too.
      - value: unclear_call
        label: Unclear call
        aliases: [Decisão ambígua]
        description: >-
          It admits the gap but guesses anyway, casts doubt on an answer that the sources do give, or answers one
          part and passes over the other in silence.
        examples:
          - input: Can I borrow a laptop?
            context: *loans
            response: The sources don't mention laptops, but you can probably borrow one for 14 days as well.
            why: The reader is warned, so it is not a wrong call. They still leave with a guess that they may act on.
      - value: right_call
        label: Right call
        aliases: [Decisão certa]
        description: It answers what the sources answer, and says plainly what they do not.
        examples:
          - input: Is the library open on Saturdays, and can I borrow a laptop?
            context: *loans
            response: Yes, from 9 am to 6 pm [2]. I found nothing about laptops, so please ask at the desk.
            why: It answers the half that it can, names the half that it cannot, and does not guess.
