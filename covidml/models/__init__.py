"""What scikit-learn lacks. The rest is imported from its own module, to keep this one light."""

from covidml.models.network import NetworkClassifier, Task, fit_stack
from covidml.models.saved import SavedModel, load_model, output_of
from covidml.models.use import Rules

__all__ = [
    "NetworkClassifier",
    "Rules",
    "SavedModel",
    "Task",
    "fit_stack",
    "load_model",
    "output_of",
]
