"""English words that bear on a task as a whole. Each is looked for as it stands, in lower case."""

# These relabel a Phase and change no scope.
PHASE_FILLERS = (
    *("phase", "stage", "step", "part", "round", "pass", "work", "item", "continued", "cont", "again"),
    *("revised", "resumed", "retry", "redo", "renamed", "updated", "second", "final"),
    *("a", "an", "the", "of", "for", "to", "and", "in", "on"),
)
# A reply that gives leave for more than this Phase.
EVERY_PHASE = (
    *("both phases", "all phases", "every phase", "each phase", "both stages", "all stages"),
    *("whole task", "throughout", "later phases too"),
)
# A request for the skill of the task before.
SAME_SKILL = (
    "same skill",
    "that skill again",
    "with that skill",
    "use that skill",
    "skill as before",
    "last skill",
)
# A statement that may withdraw a lasting lock.
ABOUT_THE_LOCK = (
    *(
        "skill",
        "restriction",
        "the lock",
        "that lock",
        "unlock",
        "that rule",
        "my rule",
        "freely",
        "free rein",
    ),
    *("back to normal", "back to auto", "whatever you", "whatever fits", "anything you", "your pick"),
)
# The user leaves the choice of a replacement to the model.
LEAVES_CHOICE = (
    *("other", "else", "whatever", "whichever", "anything", "similar", "closest", "skill"),
    *(
        "you choose",
        "you pick",
        "you decide",
        "you think",
        "you like",
        "up to you",
        "your call",
        "your choice",
    ),
)
# The model passes a failure off as its own decision.
BY_CHOICE = ("chose", "decided", "not needed", "no need", "unnecessary", "did not need", "didn't need")
ROUTER_WORDS = ("router",)
# A lasting lock for one kind of work, unless it is one of the phrases after.
SOME_WORK = (" for ", " when ", "whenever", " if ", "every time")
ALL_WORK = (
    *("for the rest", "for the remainder", "for everything", "for all tasks", "for every task", "for now"),
    *(
        "for this session",
        "for this conversation",
        "for this chat",
        "for the whole",
        "for the next",
        "for today",
    ),
)
# The request speaks of the files of the skills that it mentions.
SKILL_FILES = ("skill.md", "skill file", "skills' files", "skill's file")
