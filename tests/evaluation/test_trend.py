import numpy as np
import pytest

from covidml.evaluation.trend import rises, smallest


def test_a_step_is_newcombes_worked_example():
    # Newcombe, Stat Med 1998;17:873, Table II, method 10: 56/70 against 48/80.
    (step,) = rises([48, 56], [80, 70])
    assert step == pytest.approx([0.2, 0.0524, 0.3339], abs=5e-5)


def test_one_clear_fall_decides_although_the_rate_rises_overall():
    assert smallest(rises([20, 120, 60, 190], [200] * 4)).high < 0


def test_one_flat_step_leaves_it_open():
    least = smallest(rises([20, 100, 100], [200] * 3))
    assert least.low < 0 < least.high


def test_one_group_has_no_step():
    assert np.isnan(smallest(rises([5], [20]))).all()
