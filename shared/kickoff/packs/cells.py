"""The types of a sheet's columns. Each takes a value however a spreadsheet spells it."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

ALIAS_SEPARATOR = "|"

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_WHOLE_NUMBER = re.compile(r"(\d{1,3}(?:[.,'’ ]\d{3})+|\d+)(?:[.,]0{1,2})?")
# Excel writes TRUE and FALSE in the language of its menus.
_YES = {"yes", "y", "true", "1", "x", "ja", "wahr", "vrai", "verdadero", "vero", "waar"}
_NO = {"no", "n", "false", "0", "nein", "falsch", "faux", "falso", "onwaar"}


def _id(cell: str) -> str:
    lower = cell.lower()
    if not _ID.fullmatch(lower):
        raise ValueError("an id has only the letters a-z, digits and hyphens, as in real-madrid")
    return lower


def _whole_number(cell: str) -> int:
    if cell.isdecimal():
        return int(cell)
    if match := _WHOLE_NUMBER.fullmatch(cell):
        return int(re.sub(r"\D", "", match[1]))
    raise ValueError("not a whole number")


def _decimal(cell: str) -> str:
    return cell.replace(",", ".").replace("−", "-")


def _yes_or_no(cell: str) -> bool:
    if cell.lower() not in _YES | _NO:
        raise ValueError("write yes or no")
    return cell.lower() in _YES


def _aliases(cell: str) -> list[str]:
    return [alias.strip() for alias in cell.split(ALIAS_SEPARATOR) if alias.strip()]


def between(lowest: float, highest: float) -> Any:
    return Field(ge=lowest, le=highest)


AS_WHOLE_NUMBER = BeforeValidator(_whole_number)
AS_DECIMAL = BeforeValidator(_decimal)
AS_LOWER_CASE = BeforeValidator(str.lower)
AS_UPPER_CASE = BeforeValidator(str.upper)

Id = Annotated[str, BeforeValidator(_id)]
Name = Annotated[str, Field(max_length=120)]
YesOrNo = Annotated[bool, BeforeValidator(_yes_or_no)]
Aliases = Annotated[tuple[Name, ...], BeforeValidator(_aliases)]
