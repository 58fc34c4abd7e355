"""Lets a command take its options from the environment, and then from a file."""

import argparse
import os
from pathlib import Path
from typing import Any

from groundgraph.errors import InputError

_PATHS = ("FILE", "DIR", "DIR|URL")


class Settings:
    """Make it once the parser has its options. It takes over their defaults, to tell which were given."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._options = {action.dest: action for action in parser._actions if action.dest != "help"}
        self._defaults = {name: action.default for name, action in self._options.items()}
        parser.set_defaults(**dict.fromkeys(self._options))
        parser.add_argument("--config", metavar="FILE", help="these options, in TOML, JSON or YAML")

    def fill(self, args: argparse.Namespace) -> None:
        from groundgraph.loaders.files import read_settings

        path = args.config or _variable("config")
        in_file = (
            read_settings(path, "configuration", lambda given: self._of(given, Path(path))) if path else {}
        )
        for name, default in self._defaults.items():
            if getattr(args, name) is None:
                text = _variable(name)
                value = in_file.get(name, default) if text is None else self._read(name, text, _name_of(name))
                setattr(args, name, value)

    def _of(self, given: object, file: Path) -> dict[str, Any]:
        from groundgraph.models.keys import Keys

        known = Keys(self._options, keep_empty=self._options).split(given)[0]
        values = {name: self._read(name, value, name) for name, value in known.items()}
        for name, value in values.items():
            if self._options[name].metavar in _PATHS and "://" not in value:
                values[name] = str(file.parent / os.path.expanduser(value))
        return values

    def _read(self, name: str, value: object, key: str) -> Any:
        """The value as the command line would give it."""
        from groundgraph.models.evidence import to_flag
        from groundgraph.models.values import to_text

        option = self._options[name]
        if value is None or not str(value).strip():
            raise InputError("it is blank; fill it in, or leave it out", key=key)
        if option.nargs == 0:
            return to_flag(value, key)
        try:
            read = option.type(to_text(value)) if callable(option.type) else to_text(value)
        except (ValueError, argparse.ArgumentTypeError):
            raise InputError(
                f"write it as text that {option.option_strings[0]} would take", key=key
            ) from None
        if option.choices and read not in option.choices:
            raise InputError(f"write one of {', '.join(option.choices)}", key=key)
        return read


def _name_of(name: str) -> str:
    return f"GROUNDGRAPH_{name.upper()}"


def _variable(name: str) -> str | None:
    text = os.environ.get(_name_of(name))
    if text is not None and not text.strip():
        raise InputError(f"{_name_of(name)} is blank; fill it in, or unset it")
    # Kubernetes sets GROUNDGRAPH_PORT=tcp://... in every pod beside a service of that name.
    return None if name == "port" and text and text.startswith("tcp://") else text
