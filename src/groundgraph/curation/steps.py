"""One step of a draft, as the workbench sends it. A service loads this without the rest of curation."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

Text = Annotated[str, Field(max_length=2_000, pattern=r"^[^\x00-\x08\x0b-\x1f]*$")]


class Edit(BaseModel):
    operation: Literal["add_alias", "remove_alias", "write", "sign"]
    term: Text
    """Such as `action:glute_bridge`. To write a new one, give only `action:`."""
    value: Text = ""
    """The alias, or for a sign-off the `covers` of the term as it was shown."""
    cells: dict[Text, Text] = {}
    """What to write, by column."""
