"""Splits, cross-fitting, and all that is computed from a predictions table."""

from covidml.evaluation.averaging import fit_averaged
from covidml.evaluation.bootstrap import compare, difference, interval, intervals
from covidml.evaluation.calibration import (
    CALIBRATION,
    calibration_curve,
    fit_recalibration,
    net_benefit,
    recalibrate,
)
from covidml.evaluation.choices import (
    apply_thresholds,
    apply_winners,
    choose_models,
    choose_thresholds,
    match_specificity,
    soft_vote,
)
from covidml.evaluation.counts import Counts, exact_interval, hanley_mcneil, precision_at
from covidml.evaluation.crossfit import CrossFit, cross_fit, predictions_table
from covidml.evaluation.estimate import Estimate, spread
from covidml.evaluation.ladder import Ladder, run_ladder
from covidml.evaluation.metrics import METRIC_LABELS, of_model, score
from covidml.evaluation.protocol import Protocol
from covidml.evaluation.report import StrictReport, by_age_and_sex, strict_report
from covidml.evaluation.sample_size import SampleSize, cox_snell_r2, riley_sample_size
from covidml.evaluation.splits import Split, holdout, kfold

__all__ = [
    "CALIBRATION",
    "METRIC_LABELS",
    "Counts",
    "CrossFit",
    "Estimate",
    "Ladder",
    "Protocol",
    "SampleSize",
    "Split",
    "StrictReport",
    "apply_thresholds",
    "apply_winners",
    "by_age_and_sex",
    "calibration_curve",
    "choose_models",
    "choose_thresholds",
    "compare",
    "cox_snell_r2",
    "cross_fit",
    "difference",
    "exact_interval",
    "fit_averaged",
    "fit_recalibration",
    "hanley_mcneil",
    "holdout",
    "interval",
    "intervals",
    "kfold",
    "match_specificity",
    "net_benefit",
    "of_model",
    "precision_at",
    "predictions_table",
    "recalibrate",
    "riley_sample_size",
    "run_ladder",
    "score",
    "soft_vote",
    "spread",
    "strict_report",
]
