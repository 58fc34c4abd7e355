"""The errors that callers are expected to handle."""


class GroundgraphError(Exception):
    """A failure whose message tells the user what to do about it."""


class InputError(GroundgraphError, ValueError):
    """A run, policy or table that cannot be read as given. It prints as `file:line: key: problem`."""

    def __init__(
        self, problem: str, *, key: str | None = None, file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.key = key
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        message = ": ".join(part for part in (place, self.key, self.problem) if part)
        # The offending input may be quoted here, and may be impossible to encode.
        return message.encode("utf-8", "backslashreplace").decode("utf-8")

    def at(self, file: str, line: int | None = None) -> "InputError":
        """The same error, placed in a file."""
        return type(self)(self.problem, key=self.key, file=file, line=line)

    def as_json(self) -> dict[str, str | int]:
        """What stands in for a report when its run could not be read."""
        found = {"error": str(self), "file": self.file, "line": self.line, "key": self.key}
        return {name: value for name, value in found.items() if value}


class LimitError(InputError):
    """Input past one of the stated limits of size, nesting or work."""


class AbandonedError(GroundgraphError):
    """A check was stopped, with nothing recorded, because its caller went away."""


class RuleError(GroundgraphError):
    """A shape or rule file is broken, as opposed to the data it was given."""


class StoreError(GroundgraphError):
    """The store cannot be opened, read or written. A check that raises this is not acknowledged."""


class WorkerError(GroundgraphError):
    """A process that checks has died. In a batch, every run before the one it stopped at has its report."""


class NotFoundError(GroundgraphError, LookupError):
    """The store holds no such run or decision."""


class ConflictError(InputError):
    """The store holds a different run under this `run_id`."""


class ErasedError(ConflictError):
    """This very run was erased from the store, and recording it would undo that."""


class QueryError(InputError):
    """An audit query that is malformed, or asks for more than reading."""


class QueryLimitError(QueryError):
    """An audit query ran past its limit of time, size or memory."""
