"""What a header says that its column holds."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import pandas as pd

from covidml.data.tables.mapping import Entry
from covidml.data.tables.text import answer, words
from covidml.data.units import is_unit
from covidml.data.variables import OUTCOMES, VARIABLES
from covidml.errors import unknown

DATES = ("time", "admitted", "ended", "died_on")
LONG = ("test", "value", "unit")
# What a column can be, besides a variable.
ROLES = ("patient", *OUTCOMES, *DATES, "day", "site", *LONG, "ignore")
UNQUALIFIED = (*ROLES, "alive", "status")

FILLER = re.compile(
    r"\b(?:(?:on|at) (?:admission|presentation)|admission|baseline|initial|first|serum|plasma"
    r"|levels?|history of|history|hx)\b"
)
NORMAL_RANGE = re.compile(r"(?i)(?:ref\w*|normal|range|[ .:])*(?:[<>≤≥]|[\d.,]+ ?[-–]) ?[\d.,]+")
_BASIS = re.compile(r"(?i)(?:[,;] *)?(?<![a-z])(feu|ddu)(?![a-z])")
BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


@dataclass(frozen=True)
class Meaning:
    """The variables that a header may name ("Lymphocytes" names two), and how it is written.

    `nitrogen` marks BUN, whose mg/dL weigh the nitrogen alone and not the whole urea.
    """

    variables: tuple[str, ...]
    unit: str | None = None
    codes: dict[str, str] = field(default_factory=dict)
    missing: tuple[str, ...] = ()
    nitrogen: bool = False
    mapped: bool = False
    unit_is_mapped: bool = False


def meaning_of(header: str, entry: Entry | None = None) -> Meaning | None:
    """What the mapping's `entry` says of a column, or else its header.

    >>> meaning = meaning_of("Serum C-reactive protein (CRP), mg/dL")
    >>> meaning.variables, meaning.unit
    (('crp',), 'mg/dL')
    >>> meaning_of("CRP > 10") is None
    True
    """
    meaning = (
        _mapped(_BASIS.sub("", header), entry) if entry else _recognise(_BASIS.sub("", header))
    )
    # D-dimer's basis is part of its unit, wherever the header has it.
    if meaning and (basis := _BASIS.search(header)) and not _BASIS.search(meaning.unit or ""):
        return replace(meaning, unit=f"{meaning.unit or ''} {basis[1].upper()}".strip())
    return meaning


def _mapped(header: str, entry: Entry) -> Meaning:
    meaning = _recognise(header)
    if entry.variable not in (known := [*ROLES, *VARIABLES.index]):
        raise unknown("variable", entry.variable, set(known))
    if meaning is None:
        meaning = Meaning((), unit=next(filter(is_unit, BRACKETS.findall(header)), None))
    return replace(
        meaning,
        variables=(entry.variable,),
        unit=entry.unit or meaning.unit,
        codes=entry.codes or meaning.codes,
        missing=entry.missing,
        mapped=True,
        unit_is_mapped=entry.unit is not None,
    )


def _recognise(header: str) -> Meaning | None:
    text = unicodedata.normalize("NFKC", header)
    remarks = [remark.strip() for remark in BRACKETS.findall(text)]
    # "Bilirubin (direct) (mg/dL)": a remark may be part of the name.
    name = BRACKETS.sub(lambda remark: "" if is_unit(remark[1]) else remark[0], text)
    if BRACKETS.search(name) and (variables := _named(name)):
        return _with_remarks(variables, list(filter(is_unit, remarks)))
    text = re.sub(r"\.\d+$", "", BRACKETS.sub(" ", text)).strip()
    # The longest known name at the start, provided that nothing but a unit follows it.
    for end in reversed([word.end() for word in re.finditer(r"[^\W_]+|[%#]", text)]):
        if variables := _named(text[:end]):
            rest = text[end:].strip(" _,.:;-?").removeprefix("in ")
            if words(rest) and not is_unit(rest) and not re.fullmatch(r"\w{1,5}/\w{1,3}", rest):
                return None
            return _with_remarks(variables, [rest, *remarks])
    return None


def _with_remarks(variables: tuple[str, ...], remarks: list[str]) -> Meaning:
    codes = {code: said for remark in remarks for code, said in _legend(remark).items()}
    if variables[0] in ("alive", "male", "female", "status"):
        return _coded(variables[0], codes)
    parts = [part for remark in remarks for part in re.split(r"[,;] ", remark)]
    if any(map(is_unit, parts)):
        parts = [part for part in parts if not NORMAL_RANGE.fullmatch(part)]
    # A remark that we cannot place, such as "urine", is taken for a unit and so asked about.
    unplaced = [text for text in parts if FILLER.sub("", words(text)) and not _named(text)]
    unit = min(unplaced, key=is_unit, default=None)
    if variables == ("bun",) or (variables == ("urea",) and ("bun",) in map(_named, remarks)):
        return Meaning(("urea",), unit, nitrogen=True)
    if variables == ("death",):
        codes = codes or {"yes": "yes", "no": "no"}
    return Meaning(variables, unit, codes)


def _legend(remark: str) -> dict[str, str]:
    """What each code stands for, where a remark is a key.

    >>> _legend("0 - alive; 1 - non-survivor"), _legend("M=1 F=2"), _legend("1 year")
    ({'0': 'alive', '1': 'non-survivor'}, {'1': 'M', '2': 'F'}, {})
    """
    parts = re.split(r"[,;/|]|\s(?=\w+=)|(?<=[^\W\d])\s(?=\d\W)", remark)
    link = r"\s*(?:[=:→]|[-–]>?)\s*" + (r"|\s+(?:for |if |is )?" if len(parts) > 1 else "")
    legend = {}
    for part in map(str.strip, parts):
        if found := re.fullmatch(rf"(\d+)(?:{link})(\D+)", part):
            legend[found[1]] = found[2]
        elif found := re.fullmatch(rf"(\D+?)(?:{link})(\d+)", part):
            legend[found[2]] = found[1]
        elif found := re.fullmatch(r"(\w+)\s*=\s*(\D+)", part):
            legend[found[1]] = found[2]
    return legend


def _coded(name: str, legend: dict[str, str]) -> Meaning:
    """Headers that are a question: the header says what "yes" means, or leaves it open."""
    variable, yes, no = {
        "alive": ("death", "alive", "dead"),
        "male": ("sex", "male", "female"),
        "female": ("sex", "female", "male"),
        "status": ("death", "", ""),
    }[name]
    answers = {"yes": yes, "no": no}
    codes = {code: answers.get(answer(said), said) for code, said in legend.items()} or answers
    return Meaning((variable,), codes={code: said for code, said in codes.items() if said})


def _named(text: str) -> tuple[str, ...]:
    name = words(text)
    plain = FILLER.sub("", name).replace(" ", "")
    found = _synonyms().get(name.replace(" ", ""), ())
    # "Admission date" is no date of a test: only variables shed such words.
    return found or tuple(each for each in _synonyms().get(plain, ()) if each not in UNQUALIFIED)


@cache
def _synonyms() -> dict[str, tuple[str, ...]]:
    listed = pd.read_csv(Path(__file__).with_name("synonyms.csv"), index_col="variable")
    names = [
        listed["names"].str.split("|").explode(),
        VARIABLES["label"],
        VARIABLES.index.to_series(),
    ]
    table: dict[str, dict[str, None]] = {}
    for variable, name in pd.concat(names).items():
        table.setdefault(words(name).replace(" ", ""), {})[variable] = None
    return {name: tuple(variables) for name, variables in table.items()}
