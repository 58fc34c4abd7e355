import csv
import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
import pytest

from groundgraph import Grounder, Policy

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
        grounder.check({"run_id": f"empty-{number}", "evidence": [], "claims": []})
    grounder.check(UNKNOWN_NAME)
    grounder.check(PLAN)
    return grounder


@pytest.fixture(scope="module")
def address(serve, grounder):
    return serve(grounder)


@pytest.fixture
def another_site(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def download(page, name, folder):
    with page.expect_download() as started:
        press(page, name)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_try_highlights_the_deciding_words_and_records_nothing(page, address, grounder):
    stored = grounder.store.runs().total
    page.goto(address)
    page.get_by_label("evidence").fill("💪 臀桥：每次做3组。出现麻木立即停止。")
    page.locator("[name=title]").fill("Glute bridge")
    page.get_by_label("stop condition").fill("麻木也继续")
    press(page, "Check")
    expect(page.locator("[data-field=stop_condition]")).to_contain_text("contradicts this stop condition")
    expect(page.locator("[data-evidence=E1] mark[data-tone=contradicted]")).to_have_text("出现麻木立即停止")
    press(page, "中文")
    expect(page.locator("[data-field=stop_condition]")).to_contain_text("该停止条件与证据矛盾")
    page.get_by_label("组数").fill("9")
    expect(page.locator(".run")).to_have_count(0)
    assert grounder.store.runs().total == stored


@pytest.mark.parametrize(("language", "button"), [("English", "Show an example"), ("中文", "查看示例")])
def test_the_example_has_fields_that_pass_and_fail(page, address, language, button):
    page.goto(address)
    press(page, language)
    press(page, button)
    for field, tone in (
        ("sets", "supported"),
        ("frequency", "unsupported"),
        ("stop_condition", "contradicted"),
    ):
        expect(page.locator(f"[data-field={field}]")).to_have_attribute("data-tone", tone)


def test_try_takes_a_whole_run_and_names_the_key_at_fault(page, address):
    page.goto(address)
    press(page, "Paste a whole run")
    page.locator("[name=json]").fill(json.dumps(PLAN).replace("dosage", "dossage"))
    press(page, "Check")
    expect(page.get_by_role("alert")).to_contain_text("claims[0].dossage")
    page.locator("[name=json]").fill(json.dumps(PLAN))
    press(page, "Check")
    expect(page.locator(".claim h3")).to_have_text(["Glute bridge", "Side plank"])


def test_runs_are_paged_filtered_and_linked_to(page, address):
    page.goto(f"{address}/#runs")
    names = page.locator(".entry b")
    press(page, "Show more (7)")
    expect(names).to_have_count(57)
    page.select_option("[name=verdict]", "rejected")
    expect(names).to_have_text(["hip-plan"])
    page.select_option("[name=verdict]", "degraded")
    page.select_option("[name=reason]", "action_uncertain")
    expect(page.locator(".run h2")).to_have_text(ODD_ID)
    page.reload()
    expect(page.locator(".run h2")).to_have_text(ODD_ID)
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


def test_audit_runs_a_shipped_query_with_its_parameter_and_downloads_it(page, address, tmp_path):
    page.goto(f"{address}/#audit")
    page.locator("[value=claims_on_source]").click()
    page.locator("input[name=source]").fill("trunk-guide")
    press(page, "Run the query")
    with download(page, "Download CSV", tmp_path).open(encoding="utf-8-sig") as file:
        assert [(row["run_id"], row["claim_id"]) for row in csv.DictReader(file)] == [("hip-plan", "c2")]
    page.get_by_role("link", name="hip-plan").click()
    expect(page.locator(".run h2")).to_have_text("hip-plan")


def test_audit_runs_what_is_typed_in_the_editor(page, address):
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


def test_a_term_is_found_by_its_alias_and_its_hierarchy_followed(page, address):
    page.goto(f"{address}/#ontology")
    page.get_by_role("searchbox").fill("抬臀运动")
    expect(page.locator(".term h2")).to_have_text("glute bridge")
    page.get_by_role("link", name="single-leg glute bridge").first.click()
    expect(page.locator(".term h2")).to_have_text("single-leg glute bridge")
    expect(page.locator(".term").get_by_role("link", name="glute bridge", exact=True).first).to_be_visible()


def test_a_gap_is_filled_in_and_reviewed_and_nothing_goes_live(page, address, grounder, tmp_path):
    page.set_default_timeout(180_000)
    page.goto(f"{address}/#ontology?show=gaps")
    expect(page.locator(".gaps tbody b")).to_have_text(["彩虹操"])
    path = download(page, "Download as a sheet to fill in", tmp_path)
    workbook = openpyxl.load_workbook(path)
    [sheet] = [sheet for sheet in workbook if sheet["A2"].value == "彩虹操"]
    sheet["B2"] = "臀桥"
    workbook.save(path)

    page.get_by_role("link", name="Workbook").click()
    page.locator("[type=file]").set_input_files(path)
    expect(page.locator(".notice")).to_contain_text("It is not live", timeout=180_000)
    expect(page.locator(".flips tbody a")).to_have_text([ODD_ID])
    expect(page.locator(".flips .badge")).to_have_text(["?uncertain", "✓supported"])
    expect(page.locator(".changes")).to_contain_text("彩虹操")
    zipfile.ZipFile(download(page, "Download the ontology folder", tmp_path)).extractall(
        tmp_path / "unzipped"
    )
    folder = next((tmp_path / "unzipped").rglob("*.csv")).parent
    assert Grounder(ontology=folder).check(UNKNOWN_NAME).claims[0].reasons == ["action_supported"]
    assert "action_uncertain" in grounder.preview(UNKNOWN_NAME).claims[0].reasons


def test_a_faulty_upload_names_its_cell_and_offers_no_folder(page, address, tmp_path):
    path = tmp_path / "别名.csv"
    path.write_bytes("说法;完全等同于\n彩虹操;没有这个动作\n".encode("gbk"))
    page.goto(f"{address}/#ontology?show=workbook")
    press(page, "中文")
    page.locator("[type=file]").set_input_files(path)
    expect(page.get_by_role("alert")).to_contain_text("别名.csv 存在错误", timeout=180_000)
    expect(page.locator(".problems tr", has_text="没有这个动作")).to_contain_text("B2")
    expect(page.get_by_role("button", name="下载本体文件夹")).to_have_count(0)


def test_a_token_is_asked_for_once(page, serve):
    page.goto(serve(Grounder(), token="a-token-for-this-test"))
    page.get_by_label("token").fill("wrong")
    press(page, "Continue")
    expect(page.get_by_role("alert")).to_have_text("That is not the service's token.")
    page.get_by_label("token").fill("a-token-for-this-test")
    press(page, "Continue")
    page.reload()
    page.get_by_role("link", name="Runs").click()
    expect(page.locator("main")).to_contain_text("--store DIR")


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
