"""What a host leaves out of the list of skills that it shows the model."""

import math
from collections.abc import Iterator, Sequence

from ..catalog.survey import Sighting
from ..hosts.config import Budget
from .model import DoctorFinding


def listing_findings(host: str, budget: Budget, sightings: Sequence[Sighting]) -> Iterator[DoctorFinding]:
    """As a new conversation in the project's root shows it."""
    listed = [
        seen
        for seen in sightings
        if seen.host == host and seen.state in ("listed", "name-only") and seen.origin.source != "subfolder"
    ]
    longest = budget.longest_description
    for seen in listed:
        if longest and seen.state == "listed" and longest < _full_length(seen):
            message = f"the model is shown only the first {longest:,} characters of the description"
            fix = "shorten it and `when_to_use`, or put what matters first"
            yield DoctorFinding("warning", "description-cut", message, fix, (host,), (seen.name,))
    costs = [_cost(seen, budget) for seen in listed]
    keeps_names = budget.overflow == "names-kept"
    names = sum(len(seen.name) + budget.per_entry for seen in listed) if keeps_names else 0
    room = budget.size - budget.taken - names
    cut: list[str] = []
    for seen, cost in zip(listed, costs, strict=True):
        if cost and (cost > room or (cut and not keeps_names)):
            cut.append(seen.name)
        else:
            room -= cost
    if cut:
        loss = "are not listed at all" if budget.overflow == "rest-omitted" else "lose their descriptions"
        message = (
            f"the skills need about {budget.taken + names + sum(costs):,} characters and the listing has "
            f"{budget.size:,}, so {len(cut):,} of {len(listed):,} {loss}"
        )
        fix = "switch off skills that are not used (`skillvow usage`)"
        fix += f", shorten descriptions, or raise {budget.setting}" if budget.setting else ""
        yield DoctorFinding("warning", "listing-over-budget", message, fix, (host,), tuple(cut))


def _full_length(seen: Sighting) -> int:
    return len(" - ".join(filter(None, (seen.file.description, seen.file.when_to_use))))


def _cost(seen: Sighting, budget: Budget) -> int:
    match budget.overflow:
        case "names-kept":
            shown = min(_full_length(seen), budget.longest_description or 0)
            return len(": ") + shown if seen.state == "listed" else 0
        case "rest-by-name":
            return budget.per_entry + len(seen.name) + len(seen.file.description)
    # Each line is counted in whole tokens.
    return math.ceil((budget.per_entry + len(seen.name) + len(seen.file.path.parent.name)) / 4) * 4
