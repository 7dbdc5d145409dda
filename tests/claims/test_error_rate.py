"""How often a perfect reproduction is called `not reproduced`. `pytest -rP` prints the rates.

The paper's value is one more draw from the very distribution of our reruns, rounded as printed.
"""

from collections import Counter

import numpy as np
import pytest
from scipy.special import expit

from covidml.claims import Printed
from covidml.claims.verdicts import judge_reruns

TRIALS, POOL = 2000, 20_000


def auc(rng, deaths, survivors, gap):
    dead, alive = rng.normal(gap, 1, (POOL, deaths, 1)), rng.normal(0, 1, (POOL, 1, survivors))
    return (dead > alive).mean(axis=(1, 2))


# How each is drawn, and the decimals that it is printed to. The sizes are those of the papers.
METRICS = {
    "accuracy on 361 patients": (lambda rng: rng.binomial(361, 0.9, POOL) / 361, 2),
    "accuracy near 1": (lambda rng: expit(rng.normal(3.3, 0.8, POOL)), 4),
    "sensitivity on 14 deaths": (lambda rng: rng.binomial(14, 0.75, POOL) / 14, 3),
    "AUC near 0.8 on 14 deaths": (lambda rng: auc(rng, 14, 88, 1.2), 3),
    "AUC near 0.99": (lambda rng: auc(rng, 33, 38, 3.3), 3),
    "markers in the top four": (lambda rng: 2 + rng.binomial(2, 0.45, POOL), 0),
    "a count that rarely moves": (lambda rng: 3 + rng.binomial(1, 0.04, POOL), 0),
    "a rank with a long tail": (lambda rng: 6 + rng.geometric(0.25, POOL), 0),
}


@pytest.mark.parametrize("reruns", [20, 50, 200])
@pytest.mark.parametrize("metric", METRICS)
def test_a_perfect_reproduction_fails_at_most_three_times_in_a_hundred(metric, reruns):
    rng, (draw, decimals) = np.random.default_rng(0), METRICS[metric]
    trials = rng.choice(draw(rng), (TRIALS, reruns + 1)).astype(float)
    verdicts = Counter(
        judge_reruns(Printed(f"{theirs:.{decimals}f}"), np.array(ours), "one split").verdict
        for theirs, *ours in trials
    )
    print({verdict: f"{count / TRIALS:.1%}" for verdict, count in sorted(verdicts.items())})
    assert verdicts["not reproduced"] <= 0.03 * TRIALS
    assert verdicts["reproduced"] >= 0.87 * TRIALS


@pytest.mark.parametrize("reruns", [20, 50, 200])
def test_a_value_four_deviations_away_mostly_fails(reruns):
    trials = np.random.default_rng(0).normal(0.8, 0.01, (200, reruns))
    verdicts = [judge_reruns(Printed("0.840"), ours, "one split").verdict for ours in trials]
    assert verdicts.count("not reproduced") >= 0.9 * len(trials)
