"""One seeded run of training: answers with one idea are drawn together, within each question."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import normalize
from transformers import AutoTokenizer, BertModel

from answers import Question
from slips import with_slips
from stock import COMMIT, MOST_TOKENS, REPOSITORY

# Chosen on Beetle, Mohler, Powergrading and two maths questions.
# Rule-made negatives, a ranking loss, learnt pooling, trained word embeddings and a lower temperature gain nothing.
EPOCHS = 4
LEARNING_RATE = 1e-4
WARM_UP = 0.1
TEMPERATURE = 0.25
# Holds each question's own vector where it was, since topics are found by those.
WORDING_WEIGHT = 3

TEXTS_A_PASS = 12

Weights = dict[str, Tensor]


class Encoder:
    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=COMMIT)
        # It stays in evaluation mode, since dropout took a third more time for no clear gain.
        self.model = BertModel.from_pretrained(REPOSITORY, revision=COMMIT, add_pooling_layer=False)

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """The mean of each text's token states, at unit length. Like lengths go together, to save padding."""
        ids = self.tokenizer(list(texts), truncation=True, max_length=MOST_TOKENS)["input_ids"]
        order = torch.tensor([len(own) for own in ids]).argsort(stable=True)
        sums = []
        for rows in order.split(TEXTS_A_PASS):
            batch = self.tokenizer.pad({"input_ids": [ids[row] for row in rows]}, return_tensors="pt")
            sums.append((self.model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1))
        return normalize(torch.cat(sums)[order.argsort()])


def contrastive_loss(vectors: Tensor, ideas: Tensor) -> Tensor:
    """Supervised contrastive loss (Khosla et al. 2020), after taking away what all of the question's answers share."""
    centred = normalize(vectors - vectors.mean(0))
    itself = torch.eye(len(ideas), dtype=torch.bool)
    log_shares = (centred @ centred.T / TEMPERATURE).masked_fill(itself, -torch.inf).log_softmax(1)
    alike = (ideas[:, None] == ideas) & ~itself
    has_company = alike.any(1)
    return -(log_shares.masked_fill(~alike, 0).sum(1)[has_company] / alike.sum(1)[has_company]).mean()


def loss_on(question: Question, wording: Tensor, encoder: Encoder, random: Random) -> Tensor:
    answers = [with_slips(answer, random) for idea in question.ideas for answer in idea]
    ideas = [number for number, idea in enumerate(question.ideas) for _ in idea]
    drift = 1 - encoder([question.text])[0] @ wording
    return (
        contrastive_loss(encoder([question.model_answer, *answers]), torch.tensor([0, *ideas])) + WORDING_WEIGHT * drift
    )


def learn(questions: list[Question], seed: int) -> Weights:
    torch.set_num_threads(1)
    random = Random(seed)
    encoder = Encoder()
    with torch.no_grad():
        lessons = list(zip(questions, encoder([question.text for question in questions]), strict=True))

    encoder.model.embeddings.requires_grad_(False)
    parameters = list(encoder.model.encoder.parameters())
    optimiser = torch.optim.AdamW(parameters, LEARNING_RATE, fused=True)
    steps = EPOCHS * len(lessons)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / steps / WARM_UP, (1 - step / steps) / (1 - WARM_UP))
    )
    for epoch in range(1, EPOCHS + 1):
        total = 0.0
        for question, wording in random.sample(lessons, len(lessons)):
            loss = loss_on(question, wording, encoder, random)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(parameters, 1)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Seed {seed}, epoch {epoch} of {EPOCHS}: loss {total / len(lessons):.3f}", flush=True)
    return dict(encoder.model.state_dict())
