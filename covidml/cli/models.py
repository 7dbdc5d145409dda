"""``covidml models``: the models that ship."""

from textwrap import fill


def models() -> None:
    """List the models that ship: outcome, inputs, and how each did in other hospitals."""
    from covidml.data.tables.audit import OUTCOME_WORDS
    from covidml.models import load_model
    from covidml.models.shipped import shipped_models
    from covidml.pages.model_cards import elsewhere, needs, origin
    from covidml.pages.results import Results
    from covidml.paths import REFERENCE

    metrics = Results.read(REFERENCE).metrics
    for name, path in sorted(shipped_models().items(), key=lambda pair: "/" in pair[0]):
        model = load_model(path)
        lines = [
            f"{model.title}: a {model.output} for {OUTCOME_WORDS[model.outcome]}. {origin(model)}",
            f"Inputs: {', '.join(model.inputs)}. {needs(model)}",
            elsewhere(model, metrics).summary,
        ]
        print(name)
        for line in lines:
            print(fill(line, 100, initial_indent="  ", subsequent_indent="    "))
        print()
    print("Use one with `covidml predict NAME TABLE`. For research, not for care.")
