"""A repair's diff, in the report and in Try."""

from pathlib import Path

import pytest

from groundgraph import Grounder
from groundgraph.cli import main

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect


def test_the_report_shows_the_edits(page, tmp_path):
    report = tmp_path / "repair.html"
    assert main(["repair", str(Path(__file__).parents[2] / "examples/plan.json"), "--html", str(report)]) == 0
    page.goto(report.as_uri())
    expect(page.locator(".edit del").first).to_have_text("90 seconds")
    expect(page.locator(".edit ins").first).to_contain_text("20-30 seconds")


def test_try_repairs_and_flags_a_caution_that_goes(page, serve, grounder):
    page.goto(serve(Grounder(ontology=grounder.ontology)))
    page.get_by_label("evidence").fill("Squat: do 3 sets.")
    for name, value in {"title": "Squat", "sets": "9", "contraindications": "Glaucoma"}.items():
        page.locator(f"[name={name}]").fill(value)
    page.get_by_role("button", name="Repair").click()
    expect(page.locator(".edit del")).to_have_text(["9", "Glaucoma"])
    expect(page.locator(".edit").last).to_contain_text("a caution of the plan's own")
    expect(page.locator("[data-field=sets]")).to_have_attribute("data-tone", "supported")
