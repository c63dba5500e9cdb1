"""Trains a LoRA adapter on a sequence-to-sequence model."""

import logging
import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from plainer.training.examples import Example

log = logging.getLogger(__name__)

RANK = 24
_LEARNING_RATE = 1e-3
_BATCH_TOKENS = 1400
_CHECKPOINT_STEPS = 100
_IGNORED = -100
_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def adapted_model(base: str, seed: int = 0) -> Any:
    torch.manual_seed(seed)
    config = AutoConfig.from_pretrained(base)
    # On a CPU, dropout and the unfused GELU take a third of the time, and two passes over the data do not overfit.
    for name in ("dropout_rate", "dropout", "attention_dropout", "activation_dropout"):
        setattr(config, name, 0.0)
    config.dense_act_fn = "gelu_pytorch_tanh"
    model = AutoModelForSeq2SeqLM.from_pretrained(
        base, config=config, attn_implementation="eager", dtype=torch.bfloat16
    )
    model = get_peft_model(model, LoraConfig(r=RANK, lora_alpha=RANK, target_modules="all-linear"))
    for module in model.modules():
        module.cast_input_dtype_enabled = False  # autocast does it once, where the adapter would do it twice
    return model.to(_DEVICE)


def batched(examples: Sequence[Example], rng: random.Random) -> list[list[Example]]:
    """Batches of like length in random order, so that little work goes on padding."""
    batches: list[list[Example]] = [[]]
    for example in sorted(examples, key=lambda example: (len(example.prompt) // 8, len(example.target), rng.random())):
        grown = [*batches[-1], example]
        if len(grown) * (max(len(e.prompt) for e in grown) + max(len(e.target) for e in grown)) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def train(model: Any, batches: Sequence[Sequence[Example]], checkpoint: Path) -> None:
    """One pass over `batches`, resuming from `checkpoint` if it exists."""
    parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    first = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        set_peft_model_state_dict(model, saved["adapter"])
        optimizer.load_state_dict(saved["optimizer"])
        first = saved["step"]
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches[first:], first + 1):
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(step / 30, 1, 1.5 * (1 - (step - 1) / len(batches)))
        token_losses, weights = _losses(model, batch)
        loss = (token_losses * weights).sum() / weights.sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % _CHECKPOINT_STEPS == 0 or step == len(batches):
            state = {"adapter": get_peft_model_state_dict(model), "optimizer": optimizer.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            left = (time.monotonic() - started) / (step - first) * (len(batches) - step) / 60
            log.info("step %d of %d, loss %.3f, %.0f min left", step, len(batches), np.mean(losses), left)
            losses.clear()


def loss_per_example(model: Any, batches: Sequence[Sequence[Example]]) -> float:
    """Unweighted, and summed over each rewrite, so that models with different tokenizers compare."""
    with torch.no_grad():
        return sum(float(_losses(model, batch)[0].sum()) for batch in batches) / sum(map(len, batches))


def adapter_factors(model: Any) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """For each adapted weight of the base model, the two matrices whose product is added to it."""
    state = {name: tensor.float().cpu().numpy() for name, tensor in get_peft_model_state_dict(model).items()}
    return {
        name.removeprefix("base_model.model.").replace(".lora_B", ""): (up, state[name.replace("lora_B", "lora_A")])
        for name, up in state.items()
        if "lora_B" in name
    }


def _losses(model: Any, batch: Sequence[Example]) -> tuple[Any, Any]:
    def padded(rows: list[list[Any]], filler: int) -> Any:
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, filler).to(_DEVICE)

    prompts = padded([example.prompt for example in batch], model.config.pad_token_id)
    targets = padded([example.target for example in batch], _IGNORED)
    with torch.autocast(_DEVICE, torch.bfloat16):
        logits = model(
            input_ids=prompts,
            attention_mask=prompts != model.config.pad_token_id,
            decoder_input_ids=model.prepare_decoder_input_ids_from_labels(targets),
            use_cache=False,
        ).logits
    losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1).float(), targets.flatten(), reduction="none")
    return losses, padded([example.weights for example in batch], 0).flatten()
