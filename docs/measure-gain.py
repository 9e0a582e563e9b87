"""Measures what `banca improve` gains with your model, on public data.

    python3 measure-gain.py --model qwen3:8b --base-url http://localhost:11434/v1 --budget 2000

Every argument but --source and --folder goes to `banca improve`, which must be on your PATH. The data is 800 short
answers, labelled by the three raters of Frohn, Burleigh and Chen (AIED 2025, CC BY 4.0).
"""

import argparse
import csv
import io
import json
import pathlib
import subprocess
import sys
import urllib.request

SOURCE = "https://raw.githubusercontent.com/Khan/llm-saq-scoring/c530aaeca3f2eaeb1a9734b70cf3181fe801e387/data/raw"
RUBRIC = {
    "name": "short-answers",
    "task": "Answer a high-school English or algebra question.",
    "dimensions": [
        {
            "id": "correctness",
            "question": "Is the student's answer correct?",
            "pass": 1,
            "levels": [{"value": 0, "label": "Incorrect"}, {"value": 1, "label": "Correct"}],
        }
    ],
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False)
parser.add_argument("--source", default=SOURCE, help="the address of items.csv and human_labels.csv")
parser.add_argument("--folder", default="measure-gain", type=pathlib.Path, help="where the files and the judge go")
options, others = parser.parse_known_args()


def download(name: str) -> list[dict[str, str]]:
    with urllib.request.urlopen(f"{options.source}/{name}") as answer:
        return list(csv.DictReader(io.TextIOWrapper(answer, encoding="utf-8-sig", newline="")))


def save(name: str, records: list[dict]) -> pathlib.Path:
    path = options.folder / name
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


questions = {row["item"]: row["question"] for row in download("items.csv")}
answers = download("human_labels.csv")
options.folder.mkdir(exist_ok=True)
items = [{"id": row["response_id"], "input": questions[row["item"]], "response": row["response"]} for row in answers]
raters = ["human_1", "human_2", "human_3"]
scores = [{"id": row["response_id"], "rater": rater, "score": row[rater]} for row in answers for rater in raters]
files = [save("items.jsonl", items), "--human", save("human.jsonl", scores), "--rubric", save("rubric.yaml", [RUBRIC])]
sys.exit(subprocess.call(["banca", "improve", *files, "--out", options.folder / "judge.json", *others]))
