"""Groups of options: frozen dataclasses whose fields say how each option is offered."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from functools import cache, wraps
from typing import Any, NamedTuple, Self, TypeVar, get_args, get_type_hints

from quiltgen.model.errors import InputError
from quiltgen.model.json_object import JsonObject
from quiltgen.model.options import choose
from quiltgen.model.words import quoted

Result = TypeVar("Result")
NAMES = "NAMES"  # the metavar of an option that holds names with commas between them, or in Python a list


def option(help: str, *, panel: str, default: object = None, metavar: str | None = None, is_path: bool = False) -> Any:
    """Declares a field of a group. Its name gives the flag, and its type the values that it takes.

    The type is `bool`, `int`, `str` or a `StrEnum`, with `| None` if it may be left open.
    `panel` is the heading in `--help`. An option that `is_path` is never taken from a web page.
    """
    return field(default=default, metadata={"help": help, "panel": panel, "metavar": metavar, "is_path": is_path})


class Option(NamedTuple):
    """What is known of one field of a group."""

    name: str
    kind: type
    default: object
    help: str
    panel: str
    metavar: str | None
    is_path: bool

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def label(self) -> str:
        return self.name.replace("_", " ")

    @property
    def choices(self) -> list[str]:
        return [choice.value for choice in self.kind] if issubclass(self.kind, StrEnum) else []

    def read(self, value: object) -> object:
        """The value as the field holds it. None stands for the default."""
        if value is None or (value == "" and self.choices):
            return self.default
        if issubclass(self.kind, StrEnum):
            return choose(self.kind, str(value), self.label)
        if self.kind is bool:
            return bool(value)
        if self.kind is int:
            if isinstance(value, bool) or not str(value).strip().isdecimal() or len(str(value)) > 18:
                raise InputError(f"{self.label}: {quoted(value)} is not a whole number. Give one, such as 8.")
            return int(str(value))
        if self.metavar == NAMES and isinstance(value, list | tuple):
            return ",".join(map(str, value))
        return value if self.is_path else str(value)

    def to_json(self) -> dict[str, object]:
        kind = "choice" if self.choices else {bool: "switch", int: "number"}.get(self.kind, "text")
        return {
            "name": self.name,
            "label": self.label,
            "kind": kind,
            "choices": self.choices,
            "default": self.default,
            "help": self.help,
        }


@dataclass(frozen=True, kw_only=True)
class Options:
    """The base of every group. A group that inherits from others has their options too."""

    @classmethod
    @cache
    def declared(cls) -> tuple[Option, ...]:
        hints = get_type_hints(cls)
        return tuple(
            Option(f.name, (get_args(hints[f.name]) or [hints[f.name]])[0], f.default, **f.metadata)
            for f in fields(cls)
        )

    @classmethod
    def of(cls, values: Mapping[str, object]) -> Self:
        """The group's own options among `values`, checked. Other keys are passed over."""
        return cls(**{option.name: option.read(values.get(option.name)) for option in cls.declared()})

    @classmethod
    def from_request(cls, values: Mapping[str, object]) -> Self:
        """Return the options in a web page's request. Paths are ignored, and an empty field means the default."""
        offered = {option.name: values.get(option.name) for option in cls.declared() if not option.is_path}
        request = JsonObject(offered)
        for option in cls.declared():
            if option.kind is bool:
                request.flag(option.name)
            elif issubclass(option.kind, str):
                request.optional_text(option.name)
        return cls.of({name: value for name, value in offered.items() if value != ""})

    @classmethod
    def listed(cls) -> list[dict[str, object]]:
        """The options that a web page may offer, as JSON."""
        return [option.to_json() for option in cls.declared() if not option.is_path]

    def keywords(self) -> dict[str, Any]:
        """The values, to pass on to a function that takes the group."""
        return {option.name: getattr(self, option.name) for option in self.declared()}


def _plain_annotation(option: Option) -> object:
    kind = str if option.choices else option.kind
    return kind | None if option.default is None else kind


def spelled_out(
    function: Callable[..., Result], annotate: Callable[[Option], object] = _plain_annotation
) -> Callable[..., Result]:
    """Replaces each parameter whose type is a group by one keyword parameter for each of its options."""
    signature = inspect.signature(function)
    groups: dict[str, type[Options]] = {}
    parameters = []
    for name, parameter in signature.parameters.items():
        if inspect.isclass(parameter.annotation) and issubclass(parameter.annotation, Options):
            groups[name] = parameter.annotation
            parameters += [
                inspect.Parameter(o.name, parameter.KEYWORD_ONLY, default=o.default, annotation=annotate(o))
                for o in groups[name].declared()
            ]
        else:
            parameters.append(parameter)
    spelled = signature.replace(parameters=parameters)
    option_names = spelled.parameters.keys() - (signature.parameters.keys() - groups.keys())

    @wraps(function)
    def call(*arguments: object, **keywords: object) -> Result:
        others = {name: value for name, value in keywords.items() if name not in option_names}
        if misplaced := others.keys() & groups.keys():
            raise TypeError(f"{function.__name__}() got an unexpected keyword argument {misplaced.pop()!r}")
        return function(*arguments, **others, **{name: group.of(keywords) for name, group in groups.items()})

    call.__signature__ = spelled  # type: ignore[attr-defined]
    call.__annotations__ = {p.name: p.annotation for p in parameters if p.annotation is not p.empty}
    return call
