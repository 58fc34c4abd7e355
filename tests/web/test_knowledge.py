"""The review queue, findings, fact sheets and rulings, in the page."""

import pytest

from groundgraph import Grounder

expect = pytest.importorskip("playwright.sync_api", reason="needs the dev extra").expect

TOKEN = "curator-token-for-tests"
WALL_SIT = {"source_id": "knee", "source_version": "1", "title": "Wall sit", "text": "Hold for 30 seconds."}
PLANK = {"source_id": "trunk", "title": "Side plank", "text": "Hold for 20-30 seconds. Lift your hips."}


@pytest.fixture(scope="module")
def checker(tmp_path_factory, grounder):
    checker = Grounder(store=tmp_path_factory.mktemp("knowledge") / "store", ontology=grounder.ontology)
    checker.knowledge.add(
        [WALL_SIT, PLANK, WALL_SIT | {"source_id": "sport", "text": "Hold for 90 seconds."}]
    )
    return checker


@pytest.fixture(scope="module")
def address(serve, checker):
    return serve(checker, tokens={"Li Wei": {"token": TOKEN, "roles": ["curate"]}})


@pytest.fixture
def save(page, press):
    page.add_init_script(f"sessionStorage.setItem('token', '{TOKEN}')")

    def save():
        press("Save the ruling")
        expect(page.locator("dialog .notice")).to_contain_text("is saved")
        press("Close")

    return save


def test_a_question_of_the_queue_is_ruled_on_shown_in_the_proof_and_withdrawn(
    page, press, save, address, checker, make_run, outcomes, assert_accessible
):
    run = make_run(PLANK, "Side plank", text="Raise the pelvis off the mat.", run={"run_id": "r1"})
    assert checker.check(run).verdict == "degraded"
    page.goto(f"{address}/#knowledge")
    page.locator(".question-card", has_text="Raise the pelvis").get_by_role("button").click()
    page.get_by_label("Your ruling").select_option("supported")
    press("Lift your hips.")
    page.get_by_label("Reason").fill("The same")
    press("See what it would change")
    expect(page.locator(".flips .badge")).to_have_text(["~degraded", "✓supported"])
    assert_accessible()
    page.get_by_label("Reason").fill("The same movement")
    expect(page.locator(".flips")).to_have_count(0)
    press("See what it would change")
    save()
    assert outcomes(checker.check(run))[1] == ("technique", "supported", "technique_supported", ["E1"])

    page.goto(f"{address}/#runs?id=r1")
    expect(page.locator("[data-field=technique]")).to_contain_text("reviewer · Li Wei · r1")
    expect(page.locator(".proof")).to_contain_text("reviewerLi Wei")
    page.goto(f"{address}/#knowledge?show=rulings")
    page.locator(".ruling", has_text="Raise the pelvis").get_by_role("button").click()
    page.get_by_label("Reason").fill("Too quick")
    page.keyboard.press("Enter")
    expect(page.locator(".ruling", has_text="Raise the pelvis").locator(".tag")).to_have_text("withdrawn")
    assert checker.preview(run).verdict == "degraded"


def test_any_field_of_an_open_run_can_be_ruled_on(page, press, save, address, checker, make_run, outcomes):
    run = make_run(PLANK, "Side plank", dosage={"duration": "25 seconds"}, run={"run_id": "r2"})
    assert checker.check(run).verdict == "supported"
    page.goto(f"{address}/#runs?id=r2")
    page.locator("[data-field=duration]").get_by_role("button").click()
    page.get_by_label("Your ruling").select_option("unsupported")
    page.locator("dialog").get_by_label("Reason").fill("That is for another stage")
    press("See what it would change")
    save()
    expect(page.locator("[data-field=duration] button")).to_be_focused()
    assert outcomes(checker.preview(run))[1][:3] == ("duration", "unsupported", "dose_not_supported")


def test_a_missing_stop_condition_can_be_ruled_on(page, press, save, address, checker, make_run, outcomes):
    passage = PLANK | {"text": "Hold for 20-30 seconds. Stop if you feel numbness."}
    run = make_run(passage, "Side plank", dosage={"duration": "25 seconds"}, run={"run_id": "r3"})
    assert outcomes(checker.check(run))[-1][2:] == ("stop_condition_missing", ["E1"])
    page.goto(f"{address}/#runs?id=r3")
    page.locator("[data-field=stop_condition]").get_by_role("button").click()
    page.get_by_label("Your ruling").select_option("not_omitted")
    page.locator("dialog").get_by_label("Reason").fill("It is on the sheet that each patient gets")
    press("See what it would change")
    expect(page.locator(".flips .badge")).to_have_text(["~degraded", "✓supported"])
    save()
    assert [one[2] for one in outcomes(checker.preview(run))] == ["action_supported", "dose_supported"]


def test_facts_and_terms_are_shown_in_chinese(page, press, save, address, checker):
    text = "每侧保持30秒。RPE 5-6。中等强度。目的是增强股四头肌力量。出现头晕或麻木立即停止。"
    checker.knowledge.add([{"source_id": "leg", "title": "臀桥", "text": text}])
    page.goto(f"{address}/#knowledge?show=sheets&search=臀桥")
    press("中文")
    expect(page.locator(".fact > p[dir]")).to_have_text(
        [
            "推荐",
            "每侧 30 秒",
            "5-6 分 (自觉用力)",
            "2 级用力",
            "增强 力量 + 股四头肌",
            "停止 头晕; 停止 麻木",
        ]
    )
    page.goto(f"{address}/#ontology?term=action:glute_bridge")
    expect(page.locator("dt:text('标准做法') + dd")).to_contain_text("仰卧")


def test_a_changed_fact_is_shown_in_chinese(page, press, save, address, checker):
    for text in ("每侧保持30秒。出现头晕或麻木立即停止。", "每侧保持20秒。出现头晕或疼痛立即停止。"):
        checker.knowledge.add([{"id": "蚌式", "source_id": "髋", "title": "蚌式", "text": text}])
    page.goto(f"{address}/#knowledge?show=findings&finding=fact_changed")
    press("中文")
    expect(page.locator(".finding-card > p[dir]")).to_have_text(
        [
            "蚌式的时长：在 髋 的 蚌式 中，“每侧 30 秒”已删除。现为：每侧 20 秒",
            "蚌式的时长：在 髋 的 蚌式 中，“每侧 20 秒”是新增的。现为：每侧 20 秒",
            "蚌式的停止条件：在 髋 的 蚌式 中，“停止 头晕; 停止 麻木”已删除。现为：停止 头晕; 停止 疼痛",
            "蚌式的停止条件：在 髋 的 蚌式 中，“停止 头晕; 停止 疼痛”是新增的。现为：停止 头晕; 停止 疼痛",
        ]
    )


def test_a_finding_leads_to_a_fact_sheet_where_the_fact_is_corrected(
    page, press, save, address, assert_accessible
):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{address}/#knowledge?show=findings&finding=sources_conflict")
    expect(page.locator(".finding-card")).to_contain_text("“Hold for 90 seconds”")
    page.get_by_role("link", name="Open the fact sheet").click()
    page.locator(".fact[data-field=duration]").get_by_role("button").click()
    page.get_by_label("Your ruling").select_option("correct")
    page.get_by_label("Value").fill("30-90 seconds")
    page.get_by_label("Reason").fill("The printed guide gives a range")
    press("See what it would change")
    save()
    expect(page.locator(".fact[data-field=duration] .tag")).to_have_text(["corrected", "added by a reviewer"])
    assert_accessible()
