import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from skillvow.output import html
from skillvow.output.safe import safe_copy
from skillvow.results import Finding, Gap, Reading, Step
from skillvow.rules.registry import RULES
from tests.browser.looking import MARKUP, PHONE, cut_off, go_back
from tests.output.results import failing, passing, result_of, task

ROWS = "#rows > :visible"
FILLER = 150


def breaking(rule, number):
    finding = Finding(rule.id, rule.severity, 41, f"a fault against {rule.id}", 0)
    return failing(f"{rule.id}-{number}.jsonl", findings=[finding], time="2026-03-04T12:00:00Z")


def transcripts():
    request = Step(1, "request", "use", ["review"], "Hi! Could you review the orders API with…")
    doubtful = replace(
        task("review"),
        opened=[],
        opened_earlier=["review"],
        reported=["review"],
        shows_openings=False,
        verdict="unverified",
        timeline=[request],
        readings=[Reading(1, "request", "use", ["review"], "bare-name", "with review", False)],
        gaps=[Gap(["plan-late"], 7, "the log stops early", "run `skillvow check` again")],
    )
    unverified = {"verdict": "unverified", "findings": [], "unobservable_because": ["the log stops early"]}
    warning = RULES["route-not-updated"]
    return [
        *(passing(f"review/good-{number}.jsonl") for number in range(FILLER)),
        *(breaking(rule, 0) for rule in RULES.values()),
        *(breaking(warning, number) for number in range(1, 9)),
        *(failing(f"fork-{number}.jsonl", key="same") for number in range(3)),
        failing("doubt.jsonl", tasks=[task("other"), doubtful], **unverified),
        failing("a" * 200, name="n" * 64),
        failing(MARKUP, name=MARKUP, words=f"Late {MARKUP}", verdict="skipped", host=MARKUP, findings=[]),
    ]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    result = safe_copy(result_of(*transcripts()), "html", quotes=True)
    page = html.render(result, title=MARKUP, tables=[("Arms", ["Arm"], [[MARKUP]])])
    path.write_text(page, encoding="utf-8")
    return path.as_uri()


def test_a_reload_and_back_keep_the_filters_and_the_open_row(page, report):
    page.goto(report)
    page.get_by_label("Any verdict").select_option("pass")
    page.get_by_role("searchbox").press_sequentially("GOOD-14")
    expect(page.locator(ROWS)).to_have_count(11)
    page.locator(ROWS).last.locator("summary").click()
    page.wait_for_function("() => location.hash.includes('open=')")
    page.reload()
    expect(page.locator("#rows > [open] .facts")).to_contain_text("good-149")
    expect(page.get_by_role("searchbox")).to_have_value("GOOD-14")
    go_back(page)
    expect(page.locator("#rows > [open]")).to_have_count(0)
    expect(page.locator(ROWS)).to_have_count(11)
    go_back(page)
    expect(page.get_by_role("status")).to_contain_text(f"{FILLER} of")


def test_a_link_reaches_a_row_that_is_drawn_late(page, report):
    page.goto(report)
    expect(page.locator(ROWS)).to_have_count(100)
    link = f"{report}#open={page.locator('#rows > *').last.get_attribute('id')}&task=1"
    page.goto("about:blank")
    page.goto(link)
    late = page.locator("#rows > [open] .task")
    expect(late).to_be_focused()
    assert 0 <= late.bounding_box()["y"] < page.viewport_size["height"]


def test_log_text_stays_text_and_search_finds_it(page, report):
    page.goto(report)
    page.get_by_role("searchbox").fill("late <img it’s &amp; <b>")
    page.locator(ROWS).locator("summary").click()
    expect(page.locator("#rows > [open] .words")).to_have_text(f"Late {MARKUP}")
    page.locator("#rows > [open] .skills").get_by_text(MARKUP).click()
    expect(page.get_by_label("Any skill")).to_have_value(MARKUP)
    expect(page.locator(ROWS)).to_have_count(1)
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator("img, [src], [href]:not([href^='#'])")).to_have_count(0)


def test_a_search_for_a_skill_offers_its_filter_and_the_task_explains_itself(page, report):
    page.goto(f"{report}#q=review")
    expect(page.get_by_role("status")).to_contain_text(f"{FILLER + 1} of")
    page.locator("#hint a").click()
    page.locator(ROWS).locator("summary").click()
    shown = page.locator(".task:visible")
    expect(shown.locator(".words")).to_have_text("Hi! Could you review the orders API with…")
    expect(shown.locator(".reading")).to_contain_text(re.compile("asking for review.*with review.*not sure"))
    expect(shown.locator("li.unverified")).to_contain_text(re.compile("7.*stops early.*skillvow check", re.S))
    expect(shown.locator(".skills td:nth-child(3)")).to_have_text(["cannot tell", "in an earlier task"])
    page.get_by_text("Show the whole conversation (1 more task)").click()
    expect(shown).to_have_count(2)


def test_every_rule_is_explained_and_its_bar_agrees_with_the_list(page, report):
    page.goto(report)
    errors = sum(rule.severity == "error" for rule in RULES.values())
    page.get_by_text(f"{errors - 5} more rules").click()
    expect(page.locator(".cause:visible > a > code")).to_have_count(len(RULES))
    widest = page.locator(".card.error .bar i").first
    assert widest.get_attribute("style") == "width: 100.0%"
    # One of its own, the long path's, and one for the three forks.
    bar = page.locator(".cause > a", has_text="rejected-support-used")
    expect(bar).to_contain_text("3 in 3 conversations")
    bar.click()
    expect(page.locator(ROWS)).to_have_count(3)
    expect(page.locator("#hint")).to_contain_text(RULES["rejected-support-used"].remedy)


def test_the_keyboard_never_loses_its_place(page, report):
    page.goto(report)
    page.locator("#more").press("Enter")
    expect(page.locator(ROWS).nth(100).locator("summary")).to_be_focused()
    page.locator(".verdicts .unverified a").press("Enter")
    expect(page.locator("#list")).to_be_focused()
    page.locator(ROWS).locator("summary").press("Enter")
    page.get_by_role("link", name="Task 2").focus()
    go_back(page)
    expect(page.locator(ROWS).locator("summary")).to_be_focused()
    page.locator("#clear").press("Enter")
    expect(page.locator("#list")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_it_fits_a_phone_and_has_two_themes(page, report):
    page.set_viewport_size(PHONE)
    page.goto(report)
    page.evaluate("document.querySelectorAll('details').forEach((each, n) => { each.open = n < 48 })")
    expect(page.locator(".task:visible", has_text="Could you review")).to_have_count(1)
    assert cut_off(page) == []
    background = "getComputedStyle(document.body).backgroundColor"
    before = page.evaluate(background)
    page.locator("#theme").click()
    assert page.evaluate(background) != before
