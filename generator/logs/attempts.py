"""Decides whether an attempt to read skill files opened them. Every log format comes here."""

import re

from msgspec import Struct

from ..contract.names import skill_name
from .events import Event, SkillFailed, SkillOpened, Unseen, Via
from .naming import SKILL_FILE, SkillNames, folder_of, is_skill_file
from .output import ERROR_WORDS, Output, Printed, printed_skills, reads_as_error
from .shell_printers import Span

# With no output to look at, a read that stops by this line is taken for a look at the frontmatter.
_FRONTMATTER_LINES = 10
_STILL_RUNNING = r"(?i)(?:process|script|command) running (?:with|in background)"
_SHORTENED = r"(?i)truncated|omitted|<persisted-output>|output too large"


class FileRead(Struct):
    path: str
    span: Span
    proof: str


class Attempt(Struct):
    """What one tool call sets out to do with skill files."""

    via: Via
    reads: list[FileRead] = []
    # A read whose path is worked out as it runs, so that only the output can name the skill.
    computed: FileRead | None = None
    edits: list[str] = []
    # A read may have been skipped, or have failed, without a word.
    doubtful: bool = False
    # Code may skip a command or keep its output to itself, so silence is no failure.
    is_code: bool = False
    does_more: bool = False
    names_skill_file: bool = True

    def add_computed(self, proof: str, span: Span) -> None:
        widest = self.computed.span.last if self.computed else 0
        if widest is not None and (span.last is None or span.last > widest):
            self.computed = FileRead("", span, proof)


def patched_files(patch: str) -> list[str]:
    """The skill files that a patch changes, also where it is quoted inside source code."""
    if "*** " not in patch:
        return []
    paths = re.findall(r"\*\*\* (?:Update|Add|Delete) File: ([^\n*]{0,1000}?SKILL\.md)(?![\w.])", patch)
    return list(filter(is_skill_file, paths))


def judge(attempt: Attempt, output: Output | None, line: int, names: SkillNames) -> list[Event]:
    """The events of an attempt. `output` is None where the host logs only that the call was made."""
    printed = printed_skills(output.text) if output else []
    evidence = _Evidence(attempt, output, bool(printed)) if output else None
    paired, unclaimed = _pair(attempt, printed, evidence.missing if evidence else {})
    outcomes: dict[str, Event] = {}
    for read, file in paired:
        name = names.of_file(read.path, file.declared if file else "")
        if name and (event := _outcome(name, read, file, evidence, attempt.via, line)):
            _keep(outcomes, name, event)
    if attempt.computed and evidence:
        for name, event in _computed(attempt, attempt.computed, unclaimed, evidence, line, names):
            _keep(outcomes, name, event)
    if attempt.is_code and evidence and not evidence.has_error:
        skipped = [name for name, event in outcomes.items() if isinstance(event, SkillFailed)]
        if skipped and not evidence.missing:
            return [*(event for name, event in outcomes.items() if name not in skipped), Unseen(line)]
    if evidence and evidence.running and not printed and (attempt.reads or attempt.names_skill_file):
        return [Unseen(line)]
    return list(outcomes.values())


def _keep(outcomes: dict[str, Event], name: str, event: Event) -> None:
    """One event a skill: a copy that opens outweighs a copy that is missing."""
    if not isinstance(outcomes.get(name), SkillOpened):
        outcomes[name] = event


def _pair(
    attempt: Attempt, printed: list[Printed], missing: dict[str, str]
) -> tuple[list[tuple[FileRead, Printed | None]], list[Printed]]:
    """Match reads to printed files by name, and then in order where a name differs from its folder."""
    by_name = {skill_name(file.declared): file for file in reversed(printed)}
    folders = {folder_of(read.path) for read in attempt.reads} - {""}
    unclaimed = [file for file in printed if skill_name(file.declared) not in folders]
    paired = [(read, by_name.get(folder_of(read.path) or "/")) for read in attempt.reads]
    unpaired = [
        index
        for index, (read, file) in enumerate(paired)
        if not file and read.span.first == 1 and folder_of(read.path) not in missing
    ]
    is_sure = len(attempt.reads) == 1 and not attempt.computed
    if unpaired and (len(unpaired) == len(unclaimed) or (unclaimed and is_sure)):
        for index, file in zip(unpaired, unclaimed, strict=False):
            paired[index] = paired[index][0], file
        unclaimed = []
    return paired, unclaimed


class _Evidence:
    """What output says of reads, besides the frontmatter that it shows."""

    def __init__(self, attempt: Attempt, output: Output, shows_skills: bool) -> None:
        text = output.text
        self.text, self.shows_skills = text, shows_skills
        self.running = re.search(_STILL_RUNNING, text[:300]) is not None
        self.missing = _missing_files(text) if attempt.via == "shell" else {}
        self.has_error = has_error = output.failed or reads_as_error(text)
        if attempt.via != "shell":
            self.failed = output.failed or (has_error and not shows_skills)
            return
        has_content = re.search(_SHORTENED, text) or (not shows_skills and re.search(r"(?m)^#+ \S", text))
        self.failed = not text.strip() or ((has_error or attempt.doubtful) and not has_content)


def _missing_files(text: str) -> dict[str, str]:
    """The folders of the skill files that error messages name, each with its path."""
    missing = {}
    for message in text.split("\n"):
        if SKILL_FILE in message and len(message) < 1000 and re.match(r"[\w./-]+(?:Error)? ?:", message):
            path = re.search(r"(?<![^\s'\"‘])[^\s'\"‘]*SKILL\.md", message)
            if path and re.search(ERROR_WORDS, message):
                missing[folder_of(path[0])] = path[0]
    return missing


def _outcome(
    name: str, read: FileRead, file: Printed | None, evidence: _Evidence | None, via: Via, line: int
) -> Event | None:
    is_glance = read.span.last is not None and read.span.last <= _FRONTMATTER_LINES
    folder = folder_of(read.path)
    is_missing = evidence is not None and folder in evidence.missing
    if file and not (is_missing and skill_name(file.declared) != folder):
        body = file.body(read.span.last)
        # A host may shorten what it logs, so a whole read counts though only its start is there.
        is_shortened = not is_glance and re.search(
            _SHORTENED + r"|(?:…|\.\.\.)\s*$", "".join(file.lines[-3:])[-60:]
        )
        return SkillOpened(line, name, via, read.proof, body) if body or is_shortened else None
    if evidence and (is_missing or evidence.failed):
        is_past_the_end = not evidence.text.strip() and read.span.first > 1
        # As in `cat A || cat B`, where A is there.
        is_skipped = evidence.shows_skills and not evidence.has_error
        is_harmless = via == "shell" and not is_missing and (is_past_the_end or is_skipped)
        return None if is_harmless else SkillFailed(line, name, via, read.proof)
    return None if is_glance else SkillOpened(line, name, via, read.proof, evidence.text if evidence else "")


def _computed(
    attempt: Attempt,
    read: FileRead,
    printed: list[Printed],
    evidence: _Evidence,
    line: int,
    names: SkillNames,
) -> list[tuple[str, Event]]:
    events: list[tuple[str, Event]] = []
    for file in printed:
        name, body = names.of_file("", file.declared), file.body(read.span.last)
        # Other files have such frontmatter too: agents, commands, notes.
        if name and body and (attempt.names_skill_file or names.is_listed(name) or name in read.proof):
            events.append((name, SkillOpened(line, name, attempt.via, read.proof, body)))
    for folder, path in evidence.missing.items():
        if folder and "*" not in folder:
            name = names.of_file(path)
            events.append((name, SkillFailed(line, name, attempt.via, read.proof)))
    return events
