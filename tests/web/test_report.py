import json
import re
from importlib.resources import files
from pathlib import Path

import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.loaders.forms import load_run
from groundgraph.web.report import HtmlReport
from groundgraph.web.words import page_words

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect

EXAMPLES = Path(__file__).parents[2] / "examples"
PLAN = json.loads((EXAMPLES / "plan.json").read_text("utf-8"))
MARKUP = '</script><!--<script><img src=x onerror="throw 1">$script &amp; {count}'


@pytest.fixture(scope="module")
def grounder():
    return Grounder()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "report.html"


@pytest.fixture
def show(page, out, grounder):
    def show(*payloads):
        report = HtmlReport()
        for run in map(load_run, payloads):
            report.add(run, grounder.check(run))
        report.write(out)
        page.goto(out.as_uri())

    return show


def bridge(text, **run):
    claim = {"title": "臀桥", "dosage": {"sets": 3}, "evidence_ids": ["E1"]}
    return {"evidence": [{"evidence_id": "E1", "title": "臀桥", "text": text}], "claims": [claim], **run}


def test_a_field_stands_beside_the_words_that_decided_it(page, out):
    assert main(["check", str(EXAMPLES / "plan.json"), "--html", str(out)]) == 0
    page.goto(out.as_uri())
    plank = page.locator("[data-claim=c2]")
    stop = plank.locator("[data-field=stop_condition]")
    expect(stop).to_contain_text("the evidence contradicts this stop condition")
    stop.hover()
    expect(plank.locator("[data-evidence=E2] mark.linked")).to_have_text("Stop if you feel numbness")
    expect(plank.locator("mark.linked")).to_have_attribute("data-tone", "contradicted")
    expect(plank).to_contain_text("the dose is higher than the evidence gives (×3)")
    expect(plank.locator(".attribution")).to_contain_text("claim generation")
    expect(page.locator("[data-claim=c1] .attribution")).to_have_count(0)


def test_a_field_that_is_not_supported_shows_what_the_evidence_says_instead(page, show):
    show(PLAN)
    duration = page.locator("[data-claim=c2] [data-field=duration]")
    expect(duration.locator(".instead")).to_have_text(
        "the evidence says: Hold the side plank for 20-30 seconds"
    )
    duration.hover()
    expect(page.locator("[data-claim=c2] mark.linked").last).to_contain_text("20-30 seconds")
    expect(page.locator("[data-claim=c2] [data-field=stop_condition] .instead")).to_have_count(0)


def test_open_questions_are_named_and_do_not_look_like_objections(page, show):
    show(bridge("Do 3 sets. Hold for 5 seconds. Should your calf turn hot, ring the ward."))
    reason = page.locator(".run > .findings .finding").first
    expect(reason).to_contain_text("only open questions keep it from being supported")
    expect(reason).to_have_attribute("data-tone", "uncertain")
    expect(page.locator("[data-note=warning_uncertain]")).to_contain_text("may be a warning")
    expect(page.locator("[data-note=dose_omitted]")).to_contain_text("a dose that the claim leaves out")


def test_offsets_are_code_points(page, show):
    text = "💪💪𠮷 仰卧屈膝。\r\n每次做3组。"
    show(bridge(text))
    page.locator("[data-field=sets]").hover()
    assert page.locator("mark.linked").text_content() == "每次做3组"
    assert page.locator(".evidence .part:not(.title)").text_content() == text


def test_a_long_passage_is_abridged_around_its_quotes_and_opens_whole(page, show):
    text = "仰卧屈膝。" * 400 + "每次做3组。"
    show(bridge(text))
    expect(page.locator(".evidence")).to_contain_text("1,520 more characters")
    page.locator("button.gap").click()
    assert page.locator(".evidence .part:not(.title)").text_content() == text


def test_users_text_stays_text(page, show):
    run = bridge(MARKUP, run_id=MARKUP, question=MARKUP, configuration_id="__proto__", slice="supported")
    show(run, {**run, "configuration_id": "constructor"})
    for place in (".entry b", ".run h2", ".question", ".evidence .part:not(.title)"):
        assert page.locator(place).first.text_content() == MARKUP
    page.get_by_role("button", name="中文").click()
    expect(page.locator(".run > header")).to_contain_text("切片：supported")
    expect(page.locator("[data-facet='facet:configuration'] .name")).to_have_text(
        ["__proto__", "constructor"]
    )
    expect(page.locator("img")).to_have_count(0)


def test_metadata_stays_out_of_the_file(grounder):
    run = load_run({**PLAN, "phone": "555-0100"})
    report = HtmlReport()
    report.add(run, grounder.check(run))
    assert "555-0100" not in report.render()


def test_a_claim_that_layer_one_stopped_shows_what_it_said_and_which_citation_failed(page, show):
    show({**PLAN, "observed_evidence_ids": ["E1"]})
    plank = page.locator("[data-claim=c2]")
    expect(plank).to_contain_text("the cited evidence was not seen in this run [E2]")
    expect(plank).to_contain_text("90 seconds")
    expect(plank.locator("[data-evidence=E2] .badge")).to_contain_text("invalid provenance")
    expect(plank.locator("mark")).to_have_count(0)


def test_charts_and_filters_lead_to_the_runs_and_outlive_a_change_of_language(page, show):
    show(bridge("每次做3组。", run_id="good"), bridge("每次做2组。", run_id="off"), PLAN)
    names = page.locator(".entry b")
    expect(page.locator(".tally b")).to_have_text(["1", "1", "1", "0"])
    page.locator("[data-facet=reason] .bar", has_text="does not support this dose").click()
    expect(names).to_have_text(["off", "hip-plan"])
    page.get_by_role("searchbox").fill("NUMBNESS trunk-guide")
    expect(names).to_have_text(["hip-plan"])
    page.get_by_role("button", name="中文").click()
    expect(page.locator("[data-claim=c2] > header .badge")).to_contain_text("与证据矛盾")
    page.select_option("[name=verdict]", "supported")
    expect(page.locator(".detail")).to_have_text("没有符合筛选条件的运行。")
    page.get_by_role("button", name="清除").click()
    names.first.click()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".run h2")).to_have_text("off")


def test_five_thousand_runs_are_drawn_a_few_at_a_time(page, out, grounder):
    run, many = load_run(PLAN), HtmlReport()
    report = grounder.check(run)
    for number in range(5_000):
        many.add(run, report.model_copy(update={"run_id": f"run-{number}"}))
    many.write(out)
    page.goto(out.as_uri())
    expect(page.get_by_role("status")).to_have_text("5,000 of 5,000")
    assert page.locator("*").count() < 2_000
    page.get_by_role("searchbox").fill("run-4999")
    expect(page.locator(".run h2")).to_have_text("run-4999")


def test_unreadable_records_are_listed(page, out, tmp_path):
    runs = tmp_path / "runs.jsonl"
    runs.write_text(json.dumps(PLAN) + '\n{"evidence": []}\n')
    assert main(["check", str(runs), "--html", str(out), "--lang", "zh"]) == 2
    page.goto(out.as_uri())
    page.get_by_text("有 1 条记录无法读取").click()
    expect(page.locator(".notice")).to_contain_text("runs.jsonl:2：claims：缺少此项")
    expect(page.locator(".run h2")).to_have_text("hip-plan")


def test_html_never_overwrites_runs(tmp_path, capsys):
    runs = tmp_path / "runs.json"
    runs.write_text(json.dumps(PLAN))
    assert main(["check", "--html", str(runs), str(EXAMPLES / "plan.json")]) == 2
    assert "not an earlier HTML report" in capsys.readouterr().err
    assert json.loads(runs.read_text()) == PLAN


@pytest.fixture
def cases(tmp_path):
    path = tmp_path / "cases.jsonl"
    good = bridge("每次做3组。", id="good", slice="exact", expected={"support": "supported"})
    off = bridge("每次做2组。", id="off", slice="dose", expected={"support": "partial"})
    path.write_text("\n".join(map(json.dumps, (good, off))))
    return str(path)


def test_an_evaluation_leads_from_a_slice_to_its_cases(page, out, cases):
    assert main(["evaluate", cases, "--html", str(out)]) == 0
    page.goto(out.as_uri())
    expect(page.locator(".headline", has_text="accuracy")).to_contain_text("100")
    page.get_by_role("button", name="By slice", exact=True).click()
    page.locator(".tables").get_by_role("button", name="dose", exact=True).click()
    expect(page.locator(".entry b")).to_have_text(["off"])
    expect(page.locator(".expected")).to_have_text("expected: partial")


def test_an_evaluation_of_plans_leads_from_a_slice_to_its_faults(page, out, tmp_path):
    faults = [{"claim_id": "c1", "slice": "dose", "set": {"dosage": {"sets": 9}}}]
    plan = bridge("臀桥：做3组。", id="p", expected={"verdict": "supported", "faults": faults})
    (tmp_path / "plan.json").write_text(json.dumps(plan))
    assert main(["evaluate", str(tmp_path), "--html", str(out)]) == 0
    page.goto(out.as_uri())
    expect(page.locator(".headline", has_text="faults proven")).to_contain_text("100")
    page.get_by_role("button", name="Plans by slice", exact=True).click()
    page.locator(".tables").get_by_role("button", name="dose", exact=True).click()
    expect(page.locator(".entry b")).to_have_text(["p-f1"])
    expect(page.locator(".expected")).to_have_text("expected: not supported")
    expect(page.locator(".expected[data-tone]")).to_have_count(0)


def test_a_comparison_shows_both_sides(page, out, cases):
    assert main(["compare", cases, "--a", "v1", "--b", "v2", "--html", str(out)]) == 0
    page.goto(out.as_uri())
    expect(page.locator(".claim > header .side")).to_have_text(["v1", "v2"])
    expect(page.locator(".claim > header .badge")).to_contain_text(["supported", "partial"])
    supports = page.locator("[data-facet=support] .name")
    expect(supports).to_have_text(["supported", "partial"])
    expect(page.locator(".small-print")).to_contain_text(["engine v1", "engine v2"])
    page.select_option("[name=support]", "partial")
    page.get_by_role("button", name="v1", exact=True).click()
    expect(supports).to_have_text(["supported"])
    expect(page.locator("[name=support]")).to_have_value("partial")
    page.locator("button.headline", has_text="only B is right").click()
    expect(page.locator(".entry b")).to_have_text(["off"])


def test_figures_rows_and_cells_lead_to_the_runs_that_they_count(page, out, cases, assert_accessible):
    label = {"support": "partial", "fields": {"sets": "unsupported"}}
    with open(cases, "a") as file:
        file.write("\n" + json.dumps(bridge("每次做3组。", id="slipped", expected=label)))
    assert main(["evaluate", cases, "--html", str(out)]) == 0
    page.goto(out.as_uri())
    names = page.locator(".entry b")
    page.locator("button.headline", has_text="false accepts").click()
    expect(names).to_have_text(["slipped"])
    expect(page.locator(".explorer")).to_be_focused()
    expect(page.locator("[data-labelled=sets]")).to_have_text(
        "setsexpected: unsupportedchecked as: supported"
    )
    page.locator(".tables tr", has_text="accuracy").first.get_by_role("button").click()
    expect(names).to_have_text(["good", "off"])
    page.get_by_role("button", name="Labels (rows)").click()
    page.locator(".matrix tbody tr").last.get_by_role("button").last.click()
    expect(names).to_have_text(["off"])
    assert_accessible()


def test_a_gate_s_rows_and_balanced_accuracy_lead_to_their_runs(page, out, cases, tmp_path):
    with open(cases, "a") as file:
        for name in ("dose_unsupported", "exact"):
            slipped = bridge("每次做3组。", id=f"slipped-{name}", slice=name, expected={"support": "partial"})
            file.write("\n" + json.dumps(slipped))
    (gate := tmp_path / "gate.toml").write_text(
        "max_false_accept = 0\n[slices.dose_unsupported]\nmax_false_accept = 0"
    )
    assert main(["evaluate", cases, "--gate", str(gate), "--html", str(out)]) == 1
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(out.as_uri())
    assert page.locator(".tables .scroll").evaluate("table => table.scrollWidth <= table.clientWidth")
    names, rows = page.locator(".entry b"), page.locator(".tables tbody tr")
    rows.filter(has_text="Overall").get_by_role("button").click()
    expect(names).to_have_text(["slipped-dose_unsupported", "slipped-exact"])
    rows.filter(has_text="slice:dose").get_by_role("button").click()
    expect(names).to_have_text(["slipped-dose_unsupported"])
    page.locator(".tables .switch").get_by_role("button", name="Overall").click()
    rows.filter(has_text="balanced accuracy").get_by_role("button").click()
    expect(names).to_have_text(["good", "off"])


def test_a_figure_on_a_field_leads_only_to_the_runs_that_it_counts(page, out, tmp_path):
    runs = [
        bridge("每次做3组。", id=name, expected={"support": label, "fields": {"sets": label}})
        for name, label in (("right", "supported"), ("slipped", "partial"))
    ]
    (cases := tmp_path / "fields.jsonl").write_text("\n".join(map(json.dumps, runs)))
    (gate := tmp_path / "gate.toml").write_text("[fields.sets]\nmax_false_accept = 0")
    assert main(["evaluate", str(cases), "--gate", str(gate), "--html", str(out)]) == 1
    page.goto(out.as_uri())
    names, rows = page.locator(".entry b"), page.locator(".tables tbody tr")
    rows.filter(has_text="field:sets").get_by_role("button").click()
    expect(names).to_have_text(["slipped"])
    page.locator(".tables .switch").get_by_role("button", name="By field", exact=True).click()
    for place, counted in enumerate((["right", "slipped"], ["right"], ["slipped"])):
        rows.filter(has_text="sets").get_by_role("button").nth(place).click()
        expect(names).to_have_text(counted)


def test_a_phone_needs_no_sideways_scrolling(page, show):
    page.set_viewport_size({"width": 375, "height": 700})
    show(PLAN, PLAN)
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_every_phrase_that_a_script_asks_for_is_in_both_languages():
    scripts = Path(str(files("groundgraph.web"))).glob("static/*/*.js")
    asked = {code for script in scripts for code in re.findall(r'\bt\("(\w+)"', script.read_text("utf-8"))}
    english, chinese = (page_words()[lang]["page"] for lang in ("en", "zh"))
    assert asked - english.keys() == set()
    for code, phrase in english.items():
        assert chinese[code]
        assert set(re.findall(r"{\w+}", phrase)) == set(re.findall(r"{\w+}", chinese[code])), code
