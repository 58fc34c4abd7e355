"""A curator's whole job, in the page."""

import re
import shutil
import subprocess
import zipfile

import openpyxl
import pytest

from groundgraph import Grounder
from groundgraph.curation.folder import base_of, open_edition
from groundgraph.web.words import table

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect

TOKENS = {
    "Li Wei": {"token": "curator-token-for-tests", "roles": ["curate"]},
    "Ana": {"token": "auditor-token-for-tests", "roles": ["audit"]},
}


def run_named(title):
    evidence = [{"evidence_id": "E1", "title": "臀桥", "text": "每次做3组。"}]
    claim = {"title": title, "dosage": {"sets": 3}, "evidence_ids": ["E1"]}
    return {"run_id": f"run/{title}", "evidence": evidence, "claims": [claim]}


@pytest.fixture
def checker(tmp_path, grounder):
    return Grounder(store=tmp_path / "store", ontology=grounder.ontology)


@pytest.fixture(scope="module")
def unchanging(serve, grounder):
    """The address of a service to which nothing is published."""
    return serve(Grounder(ontology=grounder.ontology))


@pytest.fixture
def publish(page, press):
    def publish(reason, number):
        page.get_by_label("Reason").fill(reason)
        press("Publish")
        expect(page.locator(".result").first).to_contain_text(f"Revision {number} is published")

    return publish


def action_reason(page, address, title):
    view = page.request.post(f"{address}/workbench/try", data=run_named(title)).json()
    return view["report"]["claims"][0]["fields"][0]["reason"]


def test_a_gap_becomes_an_alias_that_another_service_uses_until_it_is_rolled_back(
    page, press, publish, serve, checker, assert_accessible
):
    checker.check(run_named("彩虹操"))
    address, other = serve(checker, tokens=TOKENS), serve(checker)
    page.goto(f"{address}/#ontology?show=gaps")
    page.get_by_label("token").fill(TOKENS["Li Wei"]["token"])
    press("Continue")
    expect(page.locator(".top .tabs a")).not_to_contain_text(["Audit"])
    expect(page.locator(".gap-card dd")).to_have_text(
        ["action 彩虹操sets 3", "臀桥 每次做3组。", "run/彩虹操"]
    )
    page.get_by_label("It means exactly").fill("臀大肌")
    press("gluteus maximus body part")
    press("Undo")
    page.get_by_label("It means exactly").fill("")
    press("glute bridge action · named in the same runs")
    page.get_by_role("link", name="Review and publish").click()
    expect(page.locator(".flips .badge")).to_have_text(["?uncertain", "✓supported"])
    assert_accessible()
    assert action_reason(page, other, "彩虹操") == "action_uncertain"
    publish("What our patients call it", 1)
    assert action_reason(page, other, "彩虹操") == "action_supported"

    page.locator(".notice").get_by_role("link", name="History").click()
    for said in ("Li Wei", "What our patients call it", "“彩虹操” now means glute bridge"):
        expect(page.locator(".revision")).to_contain_text(said)
    page.get_by_role("link", name="Roll back").click()
    expect(page.locator(".flips .badge")).to_have_text(["✓supported", "?uncertain"])
    publish("It is another exercise", 2)
    assert action_reason(page, other, "彩虹操") == "action_uncertain"


def test_a_term_is_edited_and_signed_off_and_a_later_alias_is_not_covered(
    page, press, publish, serve, checker, assert_accessible
):
    checker.check(run_named("彩虹操"))
    address = serve(checker)
    page.goto(f"{address}/#ontology?show=unreviewed")
    expect(page.locator(".entry").first).to_contain_text("glute bridgeRuns: 1")
    press("Remove 抬臀运动")
    page.get_by_text("Edit this term").click()
    page.get_by_label("Source").fill("Clinic handbook")
    press("Add to your changes")
    press("Sign it off")
    expect(page.get_by_role("alert")).to_have_text("Fill in “Your name”.")
    page.keyboard.insert_text("Li Wei")
    press("Sign it off")
    page.reload()
    expect(page.locator(".pending p")).to_have_count(3)
    assert_accessible()
    page.get_by_role("link", name="Review and publish").click()
    held = []
    page.route("**/workbench/publish?*", lambda route: held.append(route), times=1)
    page.get_by_label("Reason").fill("Checked against the handbook")
    press("Publish")

    # She goes on editing while that is on its way.
    page.goto(f"{address}/#ontology?search=臀桥")
    page.get_by_label("Another name for it").fill("元宝拱")
    press("Add the alias")
    held[0].continue_()
    expect(page.locator(".draft-bar b")).to_contain_text("1")
    page.reload()
    expect(page.locator(".term dd").last).to_have_text("Li Wei")
    expect(page.locator(".term")).not_to_contain_text("抬臀运动")
    page.get_by_role("link", name="Review and publish").click()
    publish("A local name", 2)
    page.goto(f"{address}/#ontology?term=action:glute_bridge")
    expect(page.locator(".term dd").last).to_have_text(
        "Li WeiAdded since, and not covered: Chinese aliases “元宝拱”"
    )
    page.get_by_role("link", name="single-leg glute bridge").first.click()
    expect(page.locator(".term h2")).to_have_text("single-leg glute bridge")


def test_a_new_term_with_an_error_cannot_be_published(page, press, unchanging):
    page.goto(f"{unchanging}/#ontology?new=harmless&name=Rest for 10 minutes")
    expect(page.get_by_label("English name")).to_have_value("Rest for 10 minutes")
    press("Add to your changes")
    page.get_by_role("link", name="Review and publish").click()
    expect(page.locator(".problems")).to_contain_text("holds an amount or a frequency")
    expect(page.get_by_role("button", name="Publish")).to_have_count(0)
    press("Edit this term")
    expect(page.get_by_label("English name")).to_have_value("Rest for 10 minutes")


def test_a_workbook_that_libreoffice_saved_is_reviewed_and_published(
    page, publish, download, serve, checker, tmp_path
):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed; Debian has it as libreoffice-calc")
    address = serve(checker)
    page.goto(f"{address}/#ontology?show=workbook")
    path = download("Download the workbook")
    workbook = openpyxl.load_workbook(path)
    [row] = [row for row in workbook["Actions 动作"] if row[0].value == "glute_bridge"]
    row[4].value = "彩虹操"
    workbook.save(path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    saving = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "saved", path]
    subprocess.run(saving, check=True, capture_output=True)

    page.locator("[type=file]").set_input_files(tmp_path / "saved" / path.name)
    slip = page.locator(".notice").first
    expect(slip).to_contain_text("glute bridge (glute_bridge) loses")
    expect(slip).to_contain_text(row[4].coordinate)
    expect(slip).to_be_in_viewport()
    assert all("glute bridge" in change for change in page.locator(".changes li").all_text_contents())
    zipfile.ZipFile(download("Download the ontology folder")).extractall(tmp_path)
    page.get_by_label("Your name").fill("Li Wei")
    publish("Only our own name", 1)
    assert action_reason(page, address, "彩虹操") == "action_supported"
    in_use = page.request.get(f"{address}/healthz").json()["revisions"]["ontology"]
    assert base_of(tmp_path / "ontology") == checker.revisions.ontology
    assert open_edition(tmp_path / "ontology").revision == in_use


def test_a_faulty_upload_is_explained_in_chinese_with_no_commands(page, press, unchanging):
    page.goto(f"{unchanging}/#ontology?show=workbook")
    press("中文")
    for name, content, said in (
        (
            "别名.csv",
            "说法;完全等同于\n彩虹操;没有这个动作\n".encode("gbk"),
            "别名!B2没有名为“没有这个动作”的术语",
        ),
        ("old.xls", b"\xd0\xcf\x11\xe0", "无法读取：这是 .xls"),
        ("notes.csv", b"shopping,list\nmilk,eggs\n", "请从“下载工作簿”得到的文件开始"),
    ):
        expect(page.get_by_role("button", name="上传文件")).to_be_visible()
        page.locator("[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": content}
        )
        expect(page.locator(".problems")).to_contain_text(said)
        expect(page.get_by_role("alert")).to_contain_text(f"{name}：存在错误")


def test_a_form_in_chinese_changes_only_what_was_retyped(page, press, unchanging, grounder):
    page.goto(f"{unchanging}/#ontology?term=cue:per_week")
    press("中文")
    expect(page.locator("dt:text('含义') + dd")).to_have_text("频率以周为周期。")
    page.goto(f"{unchanging}/#ontology?term=action:glute_bridge")
    expect(page.locator(".term h2")).to_have_text("臀桥")
    page.locator(".term summary").click()
    box = page.locator("[name=implies]")
    assert "仰卧" in box.input_value()
    assert not re.search("[a-z]", box.input_value() + page.locator("[name=origin]").input_value())
    box.fill(box.input_value() + "、弹力带")
    page.locator(".term details .actions button").click()
    with page.expect_request(lambda request: request.method == "POST") as sent:
        page.goto(f"{unchanging}/#ontology?show=changes")
    stored = grounder.ontology.rows["action:glute_bridge"]["implies"]
    assert [edit["cells"] for edit in sent.value.post_data_json["edits"]] == [{"implies": f"{stored}|弹力带"}]
    body = sent.value.post_data_json
    body["edits"].append({"operation": "write", "term": "finding:chest_pain", "cells": {"site": "胸"}})
    review = page.request.post(sent.value.url, data=body)
    assert (review.status, review.json()["problems"]) == (200, [])


def test_no_translation_is_hidden_by_a_looser_one(page, press, unchanging):
    page.goto(f"{unchanging}/#ontology")
    press("中文")
    for group, name in (("message", "messages.csv"), ("judge_reason", "reasons.csv")):
        english, chinese = (
            [re.sub(r"{\+?\w+}", "§", row[lang]) for row in table(name)] for lang in ("en", "zh")
        )
        shown = page.evaluate(
            """async ([texts, group]) => {
              const main = document.querySelector("script[type=module]").src;
              const { translated } = await import(new URL("../shared/words.js", main));
              return texts.map((text) => translated(text, group));
            }""",
            [english, group],
        )
        assert shown == chinese


def test_a_page_of_another_site_cannot_publish(page, serve, checker, another_site):
    address = serve(checker)
    draft = {"edits": [{"operation": "add_alias", "term": "action:glute_bridge", "value": "彩虹操"}]}
    ticket = page.request.post(f"{address}/workbench/review/draft", data=draft).json()["ticket"]
    approval = {"ticket": ticket, "author": "Li Wei", "reason": "A test"}
    page.goto(another_site)
    page.evaluate(
        """([url, body]) => Promise.allSettled(["cors", "no-cors"].map((mode) =>
            fetch(url, {method: "POST", mode, body: JSON.stringify(body),
                        headers: {"Content-Type": "application/json"}})))""",
        [f"{address}/workbench/publish", approval],
    )
    assert page.request.get(f"{address}/workbench/revisions").json() == []
    assert page.request.post(f"{address}/workbench/publish", data=approval).json()["number"] == 1
    assert page.request.post(f"{address}/workbench/publish", data=approval).status == 409
