"""Trains the sentence encoder, and rewrites tuning.gz, its checksum and the tests' vectors: python train.py"""

import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import torch

from answers import read_questions
from learning import Encoder, Weights, learn
from stock import ROOT
from tuning import write_tuning

# One run a core. Each keeps to one thread, so the result does not depend on how many there are.
SEEDS = (1, 2)
# How far to go from the hub's weights towards the runs' mean. The whole way fits our own answers too closely.
TRAINED_SHARE = 0.75

VECTORS = ROOT / "tests/fixtures/encoder-vectors.json"
CHECKED_TEXTS = (
    "The plant gets its mass from the soil.",
    "the plant does not get its mass from the soil",
    "i timesd 14 by 3 and got 42 then tuck away 5",
    "Café: H₂O + CO2 = 3/4 of it?",
    "Why did the price of coal fall after the canal opened?",
    "air",
    "",
    "The current is shared between the bulbs. " * 20,
)


def averaged(stock: Weights, runs: list[Weights]) -> Weights:
    return {
        name: torch.lerp(weight, torch.stack([run[name] for run in runs]).mean(0), TRAINED_SHARE)
        for name, weight in stock.items()
    }


def publish(runs: list[Weights]) -> None:
    encoder = Encoder()
    weights = averaged(encoder.model.state_dict(), runs)
    write_tuning({name: weight.numpy() for name, weight in weights.items()})

    encoder.model.load_state_dict(weights)
    vectors = [[round(value, 4) for value in vector] for vector in encoder(CHECKED_TEXTS).tolist()]
    lines = [json.dumps(pair, separators=(",", ":")) for pair in zip(CHECKED_TEXTS, vectors, strict=True)]
    VECTORS.write_text("[\n" + ",\n".join(lines) + "\n]\n")


def main() -> None:
    questions = read_questions()
    print(f"{len(questions)} questions, {sum(len(idea) for question in questions for idea in question.ideas)} answers")
    with ProcessPoolExecutor(len(SEEDS), get_context("spawn")) as pool:
        publish(list(pool.map(partial(learn, questions), SEEDS)))


if __name__ == "__main__":
    main()
