"""Reads the model-written training set, whose layout `answers/README.md` gives."""

from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path(__file__).with_name("answers")


@dataclass
class Question:
    text: str
    model_answer: str = ""
    # Each idea's answers. The first idea is the model answer's, and an answer that shares no idea stands alone.
    ideas: list[list[str]] = field(default_factory=list)


def read_question(block: str) -> Question:
    text, model_answer, *lines = block.splitlines()
    if not (text.startswith("? ") and model_answer.startswith("= ") and lines[0].startswith("+ ")):
        raise ValueError(f"A question needs its wording, a model answer, and then a right idea: {text}")
    question = Question(text[2:], model_answer[2:])
    heading = ""
    for line in lines:
        if not line.startswith("  "):
            heading = line
            question.ideas.append([])
        elif heading.startswith("*") and question.ideas[-1]:
            question.ideas.append([line.strip()])
        else:
            question.ideas[-1].append(line.strip())
    return question


def read_questions() -> list[Question]:
    files = sorted(FOLDER.glob("*.txt"))
    return [read_question(block) for file in files for block in file.read_text("utf-8").strip().split("\n\n")]
