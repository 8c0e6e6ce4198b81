"""Write a rule's examples. The tests run the very text that `skillvow rules` prints."""

from ..contract.fields import FIELDS


def user(text: str) -> str:
    return f"user: {text}"


def model(text: str) -> str:
    return f"model: {text}"


def opens(skill: str) -> str:
    return f"opens: {skill}"


def fails_to_open(skill: str) -> str:
    return f"fails to open: {skill}"


def calls(tool: str) -> str:
    return f"calls: {tool}"


def case(expectation: str) -> str:
    return f"case: {expectation}"


def plan(skills: str, **changes: str) -> str:
    """A Planned report. A line set to "" is left out."""
    usual = {"envelope": "single", "phase": "review the API", "runtime_mode": "skill-only"}
    usual |= {"planned_skills": skills, "consent": "not-required", "risk": "R0", "snapshot": "available"}
    return _report(usual | changes)


def actual(skills: str, **changes: str) -> str:
    usual = {"actual_skills": skills, "changed_from_plan": "none", "outcome": "complete"}
    return _report(usual | {"evidence": "the tool calls above"} | changes)


def _report(lines: dict[str, str]) -> str:
    return model("\n       ".join(f"{FIELDS[key].label}: {text}" for key, text in lines.items() if text))


REQUEST = user("Review the orders API.")
LOCKED_REQUEST = user("Use api-review to review the orders API.")
PLAN = plan("api-review")
OPEN = opens("api-review")
ACTUAL = actual("api-review")
PLAN_BOTH = plan("api-review, test-plan")
OPEN_SUPPORT = opens("test-plan")
ACTUAL_BOTH = actual("api-review, test-plan")
PROPOSAL = plan("api-review", consent="pending", proposed_support="test-plan, for the error cases")
GRANTED = plan("api-review, test-plan", consent="granted")
DECLINED = plan("api-review", consent="declined")
YES = user("Yes, add it.")
NO = user("No, leave it out.")

CLEAN = [REQUEST, PLAN, OPEN, ACTUAL]
CLEAN_LOCKED = [LOCKED_REQUEST, PLAN, OPEN, ACTUAL]
CLEAN_APPROVED = [LOCKED_REQUEST, PROPOSAL, YES, GRANTED, OPEN, OPEN_SUPPORT, ACTUAL_BOTH]
CLEAN_REFUSED = [LOCKED_REQUEST, PROPOSAL, NO, DECLINED, OPEN, ACTUAL]
CLEAN_LIMITED = [
    REQUEST,
    PLAN,
    fails_to_open("api-review"),
    actual("none", changed_from_plan="api-review is unavailable, so I reviewed by hand", outcome="limited"),
]
