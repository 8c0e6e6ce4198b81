"""English cues for orders that have no verb of use."""

CUES = {
    # With `yields`, it asks for a skill to be tried.
    "trial": "see if|whether, find out if|whether",
    "yields": """catches, finds, spots, flags, notices, picks|turns|comes up, helps, agrees, can,
        has anything|any""",
    # Said of two skills in turn, it shares the work out.
    "takes_on": "does, takes, writes, checks, reviews, covers, drafts",
    # With `source`, it asks for a skill's work: "get a report from X".
    "obtain": "get, want, need, like",
    "source": "from",
    # Its object goes to a skill.
    "hands_over": "give, hand, pass, send, delegate, assign, leave, route, feed, entrust",
    # Its object may be done "in" a skill.
    "performs": "do, draft, make, produce, prepare, generate, handle",
    # After a name in a clause of time, it tells that the step is over.
    "having": "has",
    # A verb follows its object, so "flag" is no noun in "have X flag it".
    "causative": "have, let",
    "also_a_verb": "flag, label, tag, report, export, document, format, log, process, list, file",
    "plea": "please, pls, plz",
}
