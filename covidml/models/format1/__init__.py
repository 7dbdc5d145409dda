"""Models of format 1, which were pickles, and the way from them to today's files."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from covidml.build.folders import read_record
from covidml.errors import InputError
from covidml.models.export import NEIGHBOUR_IMPUTERS
from covidml.models.format1.unpickler import read_pickle
from covidml.models.saved import SavedModel
from covidml.models.use import Rules

_GAPS_DIFFER = (
    "It fills a gap with the median of its training rows, and no longer from the nearest of them, "
    "so a patient with a gap gets another result than in format 1."
)
_LEAK = (
    "It learnt from Montefiore's arterial pressure, which was very probably not from admission. "
    "Run its chapter again for a model without it."
)


def upgrade_file(old: Path) -> tuple[Path, SavedModel]:
    """Write the model beside its old file. Nothing is overwritten."""
    model, new = upgraded(old), old.with_suffix(".json")
    if not new.exists():
        model.save(new)
    elif new.read_bytes().strip() != model.to_file().model_dump_json().encode():
        raise InputError(
            f"{new} is already there, and is another model: use that, or move it away."
        )
    return new, model


def upgraded(old: Path) -> SavedModel:
    """The model in a file of format 1. None of the file's code is run."""
    if not old.is_file():
        raise InputError(f"There is no file {old}.")
    try:
        content, classes = read_pickle(old)
        if content.pop("format_version") != 1:
            raise ValueError("another format")
        model = _model(content, classes).as_saved()
    except InputError as error:
        raise InputError(f"{old} cannot be upgraded. {error}") from None
    except Exception as error:  # Bytes that are no model's pickle can raise anything.
        raise InputError(f"{old} is damaged, or is no model of format 1.") from error
    with suppress(InputError):  # The file itself never said whether its run was quick.
        run = read_record(old.absolute().parent.parent)
        if run.get("chapter") == model.chapter and run["parameters"].get("quick"):
            model = replace(model, quick=True)
    return model


def _model(content: dict[str, Any], classes: set[str]) -> SavedModel:
    is_pooled = (content["chapter"], content["name"]) == ("transport", "pooled")
    # Format 1 took Stony Brook's D-dimer as printed, which is half of ours.
    from_stony_brook = any(name.startswith("stonybrook") for name in content["trained_on"])
    if from_stony_brook and "d_dimer" in content["inputs"]:
        content["inputs"]["d_dimer"] = "µg/mL DDU"
    remarks = {
        _GAPS_DIFFER: classes.intersection(NEIGHBOUR_IMPUTERS),
        _LEAK: "montefiore" in content["trained_on"]
        and "mean_arterial_pressure" in content["inputs"],
    }
    return SavedModel(
        **content,
        typed=type(content["estimator"]).__name__ in ("PointScore", "YanRule"),
        # It alone was validated on every patient with an age and one result.
        rules=Rules(fewest_inputs=2 if is_pooled else None),
        remarks=tuple(remark for remark, applies in remarks.items() if applies),
        versions={"upgraded from format": "1"},
    )
