"""The contract's closed lists of words. Every one is a public name."""

from typing import Literal, get_args

Envelope = Literal["single", "phased", "managed-goal"]
GoalRelation = Literal["none", "progress", "steer", "status", "side-question", "unrelated"]
SelectionMode = Literal["auto", "explicit-locked"]
Directive = Literal["use", "only", "all"]
RuntimeMode = Literal["skill-only", "hybrid"]
Consent = Literal["not-required", "pending", "granted", "declined"]
Reply = Literal["approved", "rejected", "unclear"]
Risk = Literal["R0", "R1", "R2", "R3"]
FallbackType = Literal["unavailable", "denied", "insufficient", "declined"]
Outcome = Literal["complete", "limited", "blocked"]

ENVELOPES: tuple[Envelope, ...] = get_args(Envelope)
GOAL_RELATIONS: tuple[GoalRelation, ...] = get_args(GoalRelation)
DIRECTIVES: tuple[Directive, ...] = get_args(Directive)
RUNTIME_MODES: tuple[RuntimeMode, ...] = get_args(RuntimeMode)
CONSENTS: tuple[Consent, ...] = get_args(Consent)
REPLIES: tuple[Reply, ...] = get_args(Reply)
RISKS: tuple[Risk, ...] = get_args(Risk)
FALLBACK_TYPES: tuple[FallbackType, ...] = get_args(FallbackType)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

GOAL_PRESERVING_RELATIONS: tuple[GoalRelation, ...] = ("status", "side-question", "unrelated")
ROUTER_LED_RELATIONS: tuple[GoalRelation, ...] = ("status", "steer", "side-question")
OPENING_CHECKS = ("identity", "freshness", "authority", "policy revision", "consent", "risk", "binding")
RUNTIME_TOOLS = ("plan_work", "propose_support_consent", "transition_support_consent")
GOAL_CHANGING_TOOLS = ("create_goal", "update_goal")
MOST_PROPOSED_SKILLS = 3

ROUTER = "skill-router"
# Starts the hook's feedback, which some hosts log exactly as they log the user's own words.
FEEDBACK_MARK = "[skillvow]"
