import numpy as np
import pandas as pd
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from covidml.evaluation.averaging import fit_averaged
from covidml.models import NetworkClassifier
from covidml.models.export import export
from covidml.models.steps import run


def test_the_mean_of_many_runs_is_steadier_than_one_and_can_be_saved():
    rng = np.random.default_rng(0)
    index = pd.MultiIndex.from_product([range(80), [0]], names=["patient", "time"])
    rows = pd.DataFrame(rng.normal(size=(80, 2)), index, ["age", "crp"])
    died = (rows["age"] + rng.normal(size=80) > 0).astype(int)
    means = []
    for seed in (0, 1):
        network = NetworkClassifier(hidden_layers=(4,), epochs=5, random_state=seed)
        averaged = fit_averaged(make_pipeline(MinMaxScaler(), network), rows, died, runs=40)
        each = averaged.predictions.pivot(index="patient", columns="repeat", values="risk")
        means.append(averaged.estimator.predict_proba(rows)[:, 1])
        np.testing.assert_allclose(means[-1], each.mean(axis=1))
    assert np.abs(means[0] - means[1]).mean() < each.std(axis=1).mean() / 2
    saved = run(export(averaged.estimator, list(rows)), rows.to_numpy())[:, 0]
    np.testing.assert_allclose(saved, means[-1], atol=1e-6)
