"""Why a skill does not fire: it is cut from the listing, or another looks like it."""

import pytest

from skillvow.doctor.api import diagnose
from tests.install.support import skill, write

REVIEW = "code changes for bugs, security flaws and missing tests before a merge."


def found(project, code, descriptions, host="claude-code"):
    folder = ".agents" if host == "codex" else ".claude"
    write(
        project / folder / "skills", {f"{it}/SKILL.md": skill(it, text) for it, text in descriptions.items()}
    )
    return [path for it in diagnose(project, hosts=[host]).findings if it.code == code for path in it.paths]


# As many as the real host showed in full.
@pytest.mark.parametrize(
    ("host", "count", "whole"),
    [("claude-code", 150, 72), ("claude-code", 60, 60), ("copilot-cli", 150, 37), ("codex", 700, 598)],
)
def test_the_skills_beyond_the_budget_are_named(project, host, count, whole):
    names = [f"s{n:04}" for n in range(count)]
    assert found(project, "listing-over-budget", dict.fromkeys(names, "w" * 301), host) == names[whole:]


@pytest.mark.parametrize("share", [0.05, 1])
def test_a_larger_budget_is_heeded_and_a_long_description_is_named(project, share):
    write(project, {".claude/settings.json": f'{{"skillListingBudgetFraction": {share}}}'})
    descriptions = {f"s{n}": "w" * 500 for n in range(100)} | {"long": "w" * 1537}
    assert found(project, "listing-over-budget", descriptions) == []
    assert found(project, "description-cut", descriptions) == ["long"]


@pytest.mark.parametrize(
    ("descriptions", "is_named"),
    [
        ({"code-review": f"Reviews {REVIEW}", "code-audit": f"Audits {REVIEW}"}, True),
        ({"one": "Formats tables.", "two": "Formats tables."}, True),
        (
            {
                "one": "審查程式碼變更，找出錯誤與安全漏洞。",
                "two": "審查程式碼，找出錯誤、安全漏洞與缺少的測試。",
            },
            True,
        ),
        ({"go-review": f"Reviews Go {REVIEW}", "csharp-review": f"Reviews C# {REVIEW}"}, False),
        ({"code-review": f"Reviews {REVIEW}", "quick": f"Reviews {REVIEW} Lighter than code-review."}, False),
        ({"code-review": f"Reviews {REVIEW}", "deploy": "Ships code changes after a merge."}, False),
    ],
)
def test_alike_descriptions(project, descriptions, is_named):
    assert len(found(project, "skills-alike", descriptions)) == is_named


def test_a_pair_comes_with_its_shared_words(project):
    pair = found(
        project, "skills-alike", {"a": "Renders invoices as PDF.", "b": "Render an invoice as a PDF."}
    )
    assert pair == ["a and b: invoices, pdf, renders"]
