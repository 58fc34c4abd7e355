import copy

import pytest

from groundgraph.loaders.forms import load_run


@pytest.fixture(scope="session")
def repaired(grounder):
    """Repairs a run, and asserts what every repair promises."""

    def repair(run, using=grounder):
        given = copy.deepcopy(run)
        result = using.repair(run)
        assert run == given
        assert result.verdict == using.check(result.run).verdict
        again = using.repair(result.run)
        assert (again.run, again.edits) == (result.run, [])
        texts = {item.evidence_id: item.parts() for item in load_run(run).evidence}
        for edit in result.edits:
            for quote in edit.quotes:
                assert texts[quote.evidence_id][quote.part or "text"][quote.start : quote.end] == quote.text
            if edit.after and edit.field != "evidence_ids":
                quoted = "".join("".join(quote.text for quote in edit.quotes).split()).replace(":", "")
                assert "".join(edit.after.split()).replace(":", "") == quoted
        return result

    return repair


@pytest.fixture(scope="session")
def changes():
    return lambda repair: [(edit.field, edit.reason, edit.before, edit.after) for edit in repair.edits]
