"""What the reader made of a passage, as `groundgraph read` shows it."""

from pydantic import BaseModel, ConfigDict, Field


class Stretch(BaseModel):
    """An exact slice, in code points, of the passage as given."""

    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    part: str = Field(serialization_alias="in")
    start: int
    end: int
    text: str


class Finding(Stretch):
    kind: str
    """`action`, or the field that it speaks of; `amount` or `change` where the text does not say which."""
    reads_as: str
    about: list[str] | None
    """The exercises that it holds for, as written; none if the passage names no exercise near it."""
    pattern: str | None = None
    """The name of the pattern that read it."""
    doubt: str | None = None
    """Why no verdict may rest on it."""
