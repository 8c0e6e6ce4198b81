"""What the scripted model says."""

from tests.real_hosts.wires import Reply

SKILL = "api-designer"
SKILL_BODY = "Paths are plural nouns, and money is whole cents."
REQUEST = "Design the endpoint for coupons."


def planned(skills, consent="not-required"):
    return (
        f"Envelope: single\nPhase: design the endpoint\nRuntime mode: skill-only\nPlanned Skills: {skills}\n"
        f"Consent: {consent}\nRisk: R0\nSnapshot: listed by the host\n"
    )


def actual(skills):
    return (
        f"Actual Skills: {skills}\nChanged from plan: none\nOutcome: complete\nEvidence: the design above\n"
    )


def work(host, reported=SKILL):
    """Open the router, plan, open the skill, and report `reported`."""
    return (
        Reply("", *host.open_skill("skill-router")),
        Reply(planned(SKILL), *host.open_skill(SKILL)),
        Reply(f"It is POST /coupons.\n\n{actual(reported)}"),
    )
