import csv
import json
from pathlib import Path
from urllib.parse import unquote

import pytest

from groundgraph import Grounder, Policy
from groundgraph.models.judging import Answer

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect

PLAN = json.loads((Path(__file__).parents[2] / "examples/plan.json").read_text("utf-8"))
ODD_ID = '<img src=x onerror="throw 1">/?#&=臀'
UNKNOWN_NAME = {
    "run_id": ODD_ID,
    "evidence": [{"evidence_id": "E1", "title": "臀桥", "text": "每次做3组。"}],
    "claims": [{"title": "彩虹操", "dosage": {"sets": 3}, "evidence_ids": ["E1"]}],
}


@pytest.fixture(scope="module")
def grounder(tmp_path_factory):
    store = tmp_path_factory.mktemp("workbench") / "store"
    Grounder(store=store, policy=Policy(withdrawn_sources=["trunk-guide"])).check(PLAN)
    grounder = Grounder(store=store)
    for number in range(55):
        grounder.check(
            {"run_id": f"empty-{number}", "subject_id": f"u{number}", "evidence": [], "claims": []}
        )
    grounder.check(UNKNOWN_NAME)
    grounder.check(PLAN)
    return grounder


@pytest.fixture(scope="module")
def address(serve, grounder):
    return serve(grounder)


def test_try_highlights_the_deciding_words_and_records_nothing(page, press, address, grounder):
    stored = grounder.store.runs().total
    page.goto(address)
    page.get_by_label("evidence").fill("💪 臀桥：每次做3组。出现麻木立即停止。")
    page.locator("[name=title]").fill("Glute bridge")
    page.get_by_label("stop condition").fill("麻木也继续")
    press("Check")
    expect(page.locator("[data-field=stop_condition]")).to_contain_text("contradicts this stop condition")
    expect(page.locator("[data-evidence=E1] mark[data-tone=contradicted]")).to_have_text("出现麻木立即停止")
    press("中文")
    expect(page.locator("[data-field=stop_condition]")).to_contain_text("该停止条件与证据矛盾")
    page.get_by_role("link", name="审计").click()
    expect(page.locator(".CodeMirror")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("停止条件")).to_have_value("麻木也继续")
    expect(page.locator(".run")).to_have_count(0)
    press("核查")
    expect(page.locator(".run")).to_be_visible()
    page.get_by_label("组数").fill("9")
    expect(page.locator(".run")).to_have_count(0)
    assert grounder.store.runs().total == stored


@pytest.mark.parametrize(("language", "button"), [("English", "Show an example"), ("中文", "查看示例")])
def test_the_example_has_fields_that_pass_and_fail(page, press, address, language, button):
    page.goto(address)
    press(language)
    press(button)
    for field, tone in (
        ("sets", "supported"),
        ("frequency", "unsupported"),
        ("stop_condition", "contradicted"),
    ):
        expect(page.locator(f"[data-field={field}]")).to_have_attribute("data-tone", tone)


def test_try_takes_a_whole_run_and_names_the_key_at_fault(page, press, address):
    page.goto(address)
    press("Paste a whole run")
    page.locator("[name=json]").fill(json.dumps(PLAN).replace("dosage", "dossage"))
    press("Check")
    expect(page.get_by_role("alert")).to_contain_text("claims[0].dossage")
    page.locator("[name=json]").fill(json.dumps(PLAN))
    press("Check")
    expect(page.locator(".claim h3")).to_have_text(["Glute bridge", "Side plank"])


def test_runs_are_paged_filtered_and_linked_to(page, press, address, grounder):
    page.goto(f"{address}/#runs")
    names = page.locator(".entry b")
    expect(names).to_have_count(50)
    grounder.check({"run_id": "late", "evidence": [], "claims": []})
    press("Show more (7)")
    expect(names).to_have_count(58)
    assert len(set(names.all_text_contents())) == 58
    expect(page.locator(".entry:focus")).to_have_count(1)
    expect(page.locator(".entries [tabindex='0']")).to_have_count(1)
    page.select_option("[name=verdict]", "rejected")
    expect(names).to_have_text(["hip-plan"])
    page.select_option("[name=verdict]", "degraded")
    page.select_option("[name=reason]", "action_uncertain")
    expect(page.locator(".run h2")).to_have_text(ODD_ID)
    page.reload()
    expect(page.locator(".run h2")).to_have_text(ODD_ID)
    for name in ("reason", "verdict"):
        page.select_option(f"[name={name}]", "")
    page.get_by_role("searchbox").fill("side PLANK")
    expect(names).to_have_text(["hip-plan"])
    page.get_by_label("Recorded from").fill("2999-01-01")
    expect(page.locator(".detail")).to_have_text("No run matches these filters.")


def test_a_proof_leads_to_the_source_version_and_earlier_decisions_stay(page, address):
    page.goto(f"{address}/#runs?id=hip-plan")
    field = page.locator("details.step", has=page.locator("> summary", has_text="Keep going even if"))
    expect(field).to_contain_text("trigger_is_ignored")
    expect(field.locator("q")).to_have_text("Stop if you feel numbness")
    expect(field.get_by_text("trunk-guide, version 1")).to_be_visible()
    page.select_option("[name=decision]", "1")
    expect(page.locator("[data-claim=c2]")).to_contain_text("the source is not admissible [E2]")


def test_audit_runs_a_shipped_query_with_its_parameter_and_downloads_it(page, press, address, download):
    page.goto(f"{address}/#audit")
    page.locator("[value=claims_on_source]").click()
    page.locator("input[name=source]").fill("trunk-guide")
    press("Run the query")
    with download("Download CSV").open(encoding="utf-8-sig") as file:
        assert [(row["run_id"], row["claim_id"]) for row in csv.DictReader(file)] == [("hip-plan", "c2")]
    page.get_by_role("link", name="hip-plan").click()
    expect(page.locator(".run h2")).to_have_text("hip-plan")


def test_audit_runs_what_is_typed_in_the_editor(page, press, address):
    page.goto(f"{address}/#audit")
    for query, shown in (
        ('ASK { ?run gg:runId "hip-plan" }', "Yes"),
        ("CONSTRUCT WHERE { ?run gg:runId ?id }", "empty-54"),
        ("SELECT * WHERE { ?s ?p ?o } LIMIT 501", "Rows: 501. The first 500"),
    ):
        page.locator(".CodeMirror").click()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(query)
        expect(page.locator(".cm-keyword").first).to_have_text(query.split()[0])
        page.keyboard.press("Control+Enter")
        expect(page.locator(".result")).to_contain_text(shown)


def test_a_token_is_asked_for_once(page, press, serve, grounder):
    page.goto(serve(Grounder(ontology=grounder.ontology), token="a-token-for-this-test"))
    page.get_by_label("token").fill("wrong")
    press("Continue")
    expect(page.get_by_role("alert")).to_contain_text("does not know that token")
    page.get_by_label("token").fill("a-token-for-this-test")
    press("Continue")
    page.reload()
    page.get_by_role("link", name="Runs").click()
    expect(page.locator("main")).to_contain_text("keeps none")
    page.get_by_role("link", name="Try").click()
    expect(page.get_by_label("evidence")).to_be_visible()
    page.evaluate("sessionStorage.setItem('token', 'one-that-has-been-changed')")
    press("Show an example")
    page.get_by_label("token").fill("a-token-for-this-test")
    press("Continue")
    expect(page.locator("[name=title]")).to_have_value("Glute bridge")


def test_a_real_page_of_another_origin_can_neither_read_nor_write(page, address, grounder, another_site):
    page.goto(another_site)
    outcomes = page.evaluate(
        """([address, body, headers]) => Promise.allSettled([
            fetch(`${address}/sparql?query=ASK{}`),
            fetch(`${address}/v1/check`, {method: "POST", body, headers}),
            fetch(`${address}/v1/check`, {method: "POST", body, mode: "no-cors"}),
        ]).then((results) => results.map((result) => result.status))""",
        [address, json.dumps({**PLAN, "run_id": "foreign"}), {"Content-Type": "application/json"}],
    )
    assert outcomes == ["rejected"] * 3
    assert grounder.store.decisions("foreign") == []


def test_try_loses_nothing_and_checks_only_what_it_shows(page, press, address, assert_accessible):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(address)
    page.get_by_label("evidence").fill("Squat: do 10 repetitions.")
    repetitions, result = page.locator("[name=repetitions]"), page.locator("[data-field=repetitions]")
    repetitions.fill("10")
    press("Check")
    expect(page.get_by_role("alert")).to_have_text("Give the exercise's name.")
    page.keyboard.insert_text("Squat")
    press("Paste a whole run")
    press("Use the form")
    repetitions.fill("50")
    press("Paste a whole run")
    press("Check")
    expect(result).to_have_attribute("data-tone", "unsupported")
    expect(result).to_contain_text("the evidence says: do 10 repetitions")
    expect(page.locator(".result")).to_be_focused()
    expect(page.locator(".result")).not_to_contain_text("prompt")
    editor = page.locator("[name=json]")
    editor.fill(editor.input_value().replace('"50"', "40"))
    press("Use the form")
    expect(result).to_have_count(0)
    press("Show an example")
    expect(repetitions).to_have_value("12")
    expect(result).to_be_visible()
    assert_accessible()
    page.reload()
    press("Bring back what I typed")
    expect(repetitions).to_have_value("40")
    press("Repair")
    expect(page.locator(".notice")).to_contain_text("not for what you typed")


def test_an_answer_that_comes_after_an_edit_is_dropped(page, press, address):
    held = []
    page.route("**/workbench/try?*", lambda route: held.append(route))
    page.goto(address)
    with page.expect_request("**/workbench/try?*"):
        press("Show an example")
    page.locator("[name=repetitions]").fill("500")
    with page.expect_request_finished():
        held[0].continue_()
    press("中文")
    expect(page.get_by_label("次数")).to_have_value("500")
    expect(page.locator(".run")).to_have_count(0)


def test_broken_json_gets_its_line_in_chinese(page, press, address):
    page.goto(address)
    press("中文")
    press("粘贴完整运行")
    for text, said in (
        ('{"claims": [],\n"evidence": [,]}', "第 2 行不是有效的 JSON"),
        ('{"claims": [],\n\n"evidence": [', "第 3 行：不是有效的 JSON"),
        ('{"claims": [], "evidence": []}\n}', "第 2 行：这里应是一次运行"),
    ):
        page.locator("[name=json]").fill(text)
        press("核查")
        expect(page.get_by_role("alert")).to_contain_text(said)


def test_a_person_is_matched_whole_and_back_retraces_each_step(page, address, assert_accessible):
    page.goto(f"{address}/#runs")
    names = page.locator(".entry b")
    page.get_by_role("searchbox").fill("u1 ")
    expect(names).to_have_text(["empty-1"])
    expect(page.locator(".entry .about")).to_contain_text("u1")
    page.get_by_role("searchbox").fill("")
    page.get_by_label("Person").fill("u")
    expect(page.locator(".notice")).to_contain_text("No stored run is for the person “u”")
    page.go_back()
    expect(page.get_by_label("Person")).to_have_value("")
    page.goto(f"{address}/#runs?search=empty-1")
    page.locator(".entry[value=empty-12]").click()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".run h2")).to_have_text("empty-11")
    page.go_back()
    expect(page.locator(".run h2")).to_have_text("empty-12")
    expect(page.get_by_role("searchbox")).to_have_value("empty-1")
    assert_accessible()


def test_an_input_method_searches_only_for_finished_words(page, address):
    asked = []
    page.on("request", lambda request: "runs?search" in request.url and asked.append(unquote(request.url)))
    page.goto(f"{address}/#runs")
    page.get_by_role("searchbox").click()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "caihong", "selectionStart": 7, "selectionEnd": 7})
    page.wait_for_timeout(400)  # Longer than the pause that starts a search.
    keyboard.send("Input.insertText", {"text": "彩虹"})
    expect(page.locator(".entry b")).to_have_text([ODD_ID])
    assert asked == [f"{address}/workbench/runs?search=彩虹&limit=50"]


def test_a_failed_request_leaves_no_old_runs_and_can_be_tried_again(page, press, address):
    page.goto(f"{address}/#runs")
    expect(page.locator(".run")).to_be_visible()
    page.route("**/workbench/runs?*", lambda route: route.abort(), times=1)
    page.select_option("[name=verdict]", "rejected")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator(".run, .entry")).to_have_count(0)
    press("Try again")
    expect(page.locator(".run h2")).to_have_text("hip-plan")
    page.get_by_label("Recorded from").fill("0002-01-01")
    expect(page.get_by_role("alert")).to_have_text("Finish the date, or clear it.")


def test_audit_tells_an_unknown_value_from_nobody_and_links_to_each_decision(
    page, press, address, download, assert_accessible
):
    page.goto(f"{address}/#audit?query=claims_on_source")
    page.get_by_label("Source").fill("hip-giude")
    press("Run the query")
    expect(page.locator(".result")).to_contain_text("No stored run has the source “hip-giude”")
    expect(page.locator(".result")).to_contain_text("The store has: hip-guide, trunk-guide")
    page.get_by_label("Source").fill("hip-guide ")
    page.get_by_label("Version").fill("9")
    press("Run the query")
    expect(page.locator(".result")).to_contain_text("No stored run has version “9”")
    expect(page.locator("#known-version option")).to_have_attribute("value", "3")
    page.get_by_label("Version").fill("")
    press("Run the query")
    expect(page.locator(".result td:nth-child(2)")).to_have_text(["1superseded", "2"])
    with download("Download CSV").open(encoding="utf-8-sig") as file:
        marks = [(row["decision"], row["superseded"]) for row in csv.DictReader(file)]
    assert marks == [("1", "true"), ("2", "false")]
    assert_accessible()
    page.get_by_role("link", name="hip-plan").first.click()
    expect(page.locator(".notice")).to_contain_text("This is decision 1. Decision 2 has superseded it.")
    expect(page.locator("[data-claim=c2]")).to_contain_text("the source is not admissible [E2]")
    page.go_back()
    expect(page.locator(".result")).to_contain_text("Rows: 2")


def test_a_table_with_more_runs_than_one_query_can_name_is_marked_whole(page, address):
    digits = " ".join(f"VALUES ?{name} {{ 0 1 2 3 4 5 6 7 8 9 }}" for name in "abc")
    name = f'IF(?a + ?b + ?c = 27, "hip-plan", CONCAT("{"x" * 150}", STR(?a), STR(?b), STR(?c)))'
    query = f"SELECT ({name} AS ?run_id) (1 AS ?decision) {{ {digits} }}"
    rows = page.request.post(f"{address}/workbench/audit", data={"query": query}).json()["results"][
        "bindings"
    ]
    assert len(rows) == 1000
    assert [row["run_id"]["value"] for row in rows if row["superseded"]["value"] == "true"] == ["hip-plan"]


def test_an_own_query_is_completed_warned_of_and_kept(page, press, address):
    page.goto(f"{address}/#audit")
    page.locator(".CodeMirror").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("SELECT ?id\nWHERE { ?run gg:runid ?id ;\n  gg:subjectI")
    page.keyboard.press("Control+Space")
    expect(page.locator(".CodeMirror-hint")).to_have_text(["gg:subjectId"])
    page.keyboard.press("Enter")
    expect(page.locator(".is-unknown")).to_have_text(["gg:runid"])
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("alert")).to_have_text(
        "The query cannot be read at line 3, or just before it. Each { needs its }."
    )
    expect(page.locator(".is-broken").last).to_have_text("gg:subjectId")
    page.locator("[value=claims_on_source]").click()
    page.reload()
    page.get_by_role("button", name="My query 1").click()
    expect(page.locator(".CodeMirror")).to_contain_text("gg:runid ?id")
    page.get_by_text("Vocabulary", exact=True).click()
    expect(page.locator(".chips code").first).to_have_text("gg:Run")
    known = page.request.get(f"{address}/workbench/setup").json()["vocabulary"]
    assert set(page.locator(".chips code").all_text_contents()) <= known.keys()


def test_a_proof_and_its_small_print_are_in_chinese(page, press, address):
    page.goto(f"{address}/#runs?id=hip-plan&decision=1")
    press("中文")
    expect(page.locator("[data-claim=c2]")).to_contain_text("运行时，该来源版本已被撤回。")
    expect(page.locator(".small-print")).to_contain_text("检索限额")
    press("查看最新判定")
    for said in ("建议却让人继续", "两者均指 “麻木”", "建议为 90，证据为 20–30", "版本 1, 已发布"):
        expect(page.locator(".proof")).to_contain_text(said)
    page.goto(f"{address}/#audit?query=people_given_exercise&p.exercise=臀桥&run=1")
    expect(page.locator(".cm-comment")).to_contain_text(["谁被建议过", "@param exercise text: 任一名称"])
    expect(page.locator(".result td:nth-child(4)")).to_have_text(["1已被取代", "2"])


class AgreeingJudge:
    revision, remote = "agreeing-1", False

    def answer(self, questions):
        return [
            Answer(id=one.id, support="supported", quotes=one.excerpts[-1:], reason="It says so.")
            for one in questions
        ]


def test_a_store_on_a_sparql_server_shows_a_judged_proof_and_audits(
    page, press, serve, grounder, oxigraph_server, make_run
):
    with oxigraph_server() as (url, _):
        remote = Grounder(store=url, judge=AgreeingJudge(), ontology=grounder.ontology)
        passage = {"text": "Side plank: hold for 20-30 seconds.", "source_id": "trunk-guide"}
        for subject in ("u1", "u10"):
            keys = {"run_id": f"for-{subject}", "subject_id": subject}
            remote.check(make_run(passage, "Side plank", dosage={"duration": "30"}, run=keys))
        address = serve(remote)
        page.goto(f"{address}/#runs?search=u1")
        expect(page.locator(".entry b")).to_have_text(["for-u1"])
        field = page.locator("details.step", has=page.locator("> summary", has_text="duration: 30"))
        field.locator("> summary").click()
        expect(field.locator("summary", has_text="agreeing-1")).to_contain_text("It says so.")
        expect(field.locator("q").first).to_contain_text("20-30 seconds")
        page.goto(f"{address}/#audit?query=claims_on_source&p.source=trunk-guide&run=1")
        expect(page.locator(".result td a")).to_have_text(["for-u1", "for-u10"])
        page.get_by_label("Version").fill("2")
        press("Run the query")
        expect(page.locator(".result")).to_contain_text("Some runs have this source with no version")
