"""The HTML report in a real browser. A second page frames it, works its controls and prints what it saw."""

import json
import os
import re
import shutil
import subprocess
from html import unescape

import pytest

from skillvow.output.html import render_html
from tests.output.results import failing, passing, result_of

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
FLAGS = [
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--allow-file-access-from-files"),
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
MARKUP = "<img src=x onerror=alert(1)></script></noscript>"
DRIVER = """<!doctype html><pre></pre><script>
function drive(frame) {
  const page = frame.contentDocument, form = page.getElementById("filters"), seen = {};
  const count = () => [...page.querySelectorAll("details")].filter((row) => row.checkVisibility()).length;
  const enter = (name, value) => {
    form.elements[name].value = value;
    form.dispatchEvent(new Event("input"));
    return count();
  };
  const background = () => frame.contentWindow.getComputedStyle(page.body).backgroundColor;
  seen.atFirst = count();
  page.getElementById("more").click();
  seen.afterMore = count();
  seen.byVerdict = enter("verdict", "fail");
  enter("verdict", "");
  seen.byHost = enter("host", "codex");
  enter("host", "");
  seen.byWords = enter("words", "GOOD-149.jsonl");
  enter("words", "");
  page.querySelector("button.bar").click();
  seen.byChart = count();
  const texts = (elements) => [...elements].map((element) => element.textContent.trim());
  seen.timeline = texts(page.querySelector(".timeline").querySelectorAll("b"));
  seen.skills = [...page.querySelector(".skills").rows].map((row) => texts(row.cells));
  seen.quote = page.querySelector(".timeline samp").textContent;
  seen.table = page.querySelector("main > section").innerText.split(/\\s*[\\t\\n]\\s*/).filter(Boolean);
  const last = page.getElementById("transcripts").lastElementChild;
  last.dispatchEvent(new Event("toggle"));
  seen.deferredQuote = last.querySelector("samp").textContent;
  seen.loaded = page.querySelectorAll("[src], [href]").length;
  seen.overflows = page.documentElement.scrollWidth > frame.clientWidth;
  seen.backgrounds = [background(), (page.getElementById("theme").click(), background())];
  document.querySelector("pre").textContent = JSON.stringify(seen);
}
</script><iframe src="report.html" width="400" height="800" onload="drive(this)"></iframe>"""

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    good = [passing(f"good-{number}.jsonl") for number in range(150)]
    result = result_of(
        *good,
        failing("last", words=MARKUP, verdict="skipped", host="cursor", findings=[]),
        failing("a" * 200, words=MARKUP),
        failing("b.jsonl"),
    )
    page = render_html(result, title=MARKUP, tables=[("Arms", ["Arm", "Rate"], [[MARKUP, 0.5]])])
    (folder / "report.html").write_text(page, encoding="utf-8")
    (folder / "driver.html").write_text(DRIVER, encoding="utf-8")
    command = [
        CHROMIUM,
        *FLAGS,
        f"--user-data-dir={folder}/profile",
        "--dump-dom",
        (folder / "driver.html").as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    return json.loads(unescape(re.search("<pre>(.*?)</pre>", dom)[1]))


def test_a_long_list_is_shown_a_page_at_a_time(seen):
    assert (seen["atFirst"], seen["afterMore"]) == (100, 153)


def test_filters_and_the_chart_narrow_the_list(seen):
    assert [seen[key] for key in ("byVerdict", "byHost", "byWords", "byChart")] == [2, 2, 1, 2]


def test_a_finding_stands_at_its_place_beside_the_skills(seen):
    assert seen["timeline"] == ["reply", "opened", "error"]
    assert seen["skills"] == [
        ["Skill", "Planned", "Opened", "Reported"],
        ["api-designer", "yes", "no", "no"],
        ["qa-test-planner", "no", "yes", "no"],
    ]


def test_markup_stays_text_and_nothing_is_loaded(seen):
    assert seen["quote"] == seen["deferredQuote"] == MARKUP
    assert seen["table"] == ["Arms", "Arm", "Rate", MARKUP, "0.5"]
    assert seen["loaded"] == 0


def test_it_has_two_themes_and_fits_a_phone(seen):
    assert len(set(seen["backgrounds"])) == 2
    assert not seen["overflows"]
