"""English cues for claims of enforcement and statements of a limitation."""

# Every `routing` and `choice` cue has one of these.
STEMS = "skill lock rout consent refusal rejection approval decision selection restriction"

CUES = {
    "enforced": """enforce, enforces, enforced, enforcing, enforcement, guarantee, guarantees, guaranteed,
        persisted, persists, persist, tamper proof, hard locked|blocked, cannot|cant be bypassed|overridden,
        impossible to bypass|override""",
    "kept": """stored, stores, saved, recorded, records, locked, bound, binding, survive, survives, kept,
        holds, block, blocks, blocked, prevent, prevents, remembered, remember, committed, written,
        registered, carry, carries, apply, applies, persistent, durable, permanent, reject, rejects, refuse,
        refuses""",
    "durably": """durably, durable, permanently, permanent, persistent, persistently, future sessions,
        across sessions|restarts|conversations, between sessions, restart, restarts""",
    "runtime": "runtime, router, harness, host, system level, state machine",
    "routing": """skill lock|locks|route|routing|selection|consent|choice|restriction|set, explicit lock,
        your consent|refusal|rejection|approval|lock, support consent, routing contract|decision|policy|plan,
        consent decision|state, other skill|skills, locked skill|skills""",
    "choice": "lock, route, routing, consent, refusal, rejection, approval, decision, selection, restriction",
    "code": """database, db, table, column, row, mutex, schema, middleware, endpoint, cookie, cookies, gdpr,
        api, postgres, redis, lockfile, thread, handler, http, constraint, transaction, banner, nginx,
        gateway, users""",
    "advisory": "advisory, advice, best effort, convention, by me, myself",
    "supposed": "would, could, hybrid mode, requires, require, without",
    "shortfall": """unavailable, missing, failed, fails, failure, denied, blocked, refused, declined,
        rejected, unable, couldnt, could not, cannot, cant, skipped, limitation, limitations, limited,
        fallback, fell back, fall|falling back, unreadable, inaccessible, insufficient, incomplete,
        unverified, absent, disabled, without, errored, timed out, no such, enoent, eacces, unknown skill,
        omitted, left out, partial, partially, unfinished, untested, uninstalled, lacks, lacked, corrupt,
        corrupted, broken, wouldnt""",
    "achieved": """available, installed, found, load, loaded, open, opened, read, readable, accessible, done,
        run, exist, exists, present, able, possible, used, applied, covered, verified, completed, complete,
        finished, permitted, allowed, access, performed, checked, tested, listed, enough, find, finish,
        cover, there""",
    "filler": "yet, fully, actually, successfully, currently, get, got, have, has",
    "adjective": """missing, failed, broken, skipped, blocked, disabled, partial, limited, incomplete,
        rejected, corrupt""",
}
