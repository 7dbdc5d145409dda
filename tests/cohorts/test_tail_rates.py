"""The screen for inputs that give the outcome away."""

import numpy as np
import pandas as pd

from covidml.cohorts.leaks import tail_rates


def test_a_planted_leak_is_suspect_and_a_strong_honest_marker_is_not():
    rng = np.random.default_rng(0)
    died = pd.Series(rng.random(4000) < 0.2).astype(int)
    rows = pd.DataFrame({"marker": rng.normal(died), "pressure": rng.normal(85, 10, 4000)})
    rows.loc[(died == 1) & (rng.random(4000) < 0.3), "pressure"] = 40
    suspects = tail_rates(rows, died).query("suspect")
    assert suspects[["variable", "end"]].to_numpy().tolist() == [["pressure", "lowest"]]


def test_a_tail_is_a_twentieth_of_those_with_a_value():
    values = pd.Series(np.arange(1000.0))
    table = tail_rates(values.where(values < 600).to_frame("crp"), values >= 573)
    assert table.to_numpy().tolist() == [
        ["crp", "highest", 30, 27, 0.9, True],
        ["crp", "lowest", 30, 0, 0.0, False],
    ]


def test_a_tail_has_twenty_patients_and_their_ties_so_row_order_cannot_matter():
    rows = pd.DataFrame({"troponin": np.arange(100.0).clip(min=59)})
    table = tail_rates(rows, pd.Series(rows.index < 20)).set_index("end")
    assert table["patients"].to_dict() == {"lowest": 60, "highest": 20}
    assert not table["suspect"].any()


def test_an_input_with_too_few_values_is_left_out():
    assert tail_rates(pd.DataFrame({"il6": np.arange(39.0)}), pd.Series([1] * 39)).empty
