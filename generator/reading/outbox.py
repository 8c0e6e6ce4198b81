"""The last step of every reader: what can be said of an event only in the light of those around it."""

import re
from bisect import bisect_left

from ..contract.names import NAME_PATTERN, same_skill
from .events import (
    Alias,
    Event,
    HiddenPrompt,
    Instructions,
    Listing,
    ModelMessage,
    Question,
    SkillFailed,
    SkillOpened,
    ToolCall,
    Undone,
    UserMessage,
)
from .openings.naming import SkillNames
from .openings.printed import printed_skills

# Events that may stand between a prompt and the model's answer. They are let out together with the answer.
BEFORE_ANSWER = frozenset((UserMessage, HiddenPrompt, SkillOpened, Listing, Instructions, Alias, Undone))
_ANSWER = frozenset((ModelMessage, ToolCall, Question, SkillFailed))
# `/name`, `$name`, or Codex's link `[$name](path)`.
_COMMAND = r"\s*+\[?[/$]([^\s\],]++)(?:\]\([^)\n]*+\))?,?"


class Outbox:
    def __init__(self, names: SkillNames, from_hooks: set[str]) -> None:
        self._names = names
        self._from_hooks = from_hooks
        # What hooks injected since the model last acted.
        self._injected: list[Instructions] = []
        # The text of each hook that held a skill, with the line at which the model first acted on it.
        self._delivered: list[tuple[Instructions, int]] = []
        # The lines of the prompts that stand.
        self._prompts: list[int] = []

    def settled(self, events: list[Event]) -> list[Event]:
        done: list[Event] = []
        prompt = None
        for event in events:
            if type(event) in _ANSWER or (type(event) is SkillOpened and event.via != "injection"):
                prompt = None
                if self._injected:
                    done += self._skills_from_hooks(event.line)
            elif type(event) is UserMessage and not event.is_answer:
                prompt = event
                self._prompts.append(event.line)
            elif type(event) is SkillOpened and prompt and self._calls(prompt.text, event.skill):
                prompt.commands += (event.skill,)
            elif type(event) is Instructions and event.text in self._from_hooks:
                self._injected.append(event)
            elif type(event) is Undone and not self._take_back(event):
                continue
            done.append(event)
        return done

    def _calls(self, words: str, skill: str) -> bool:
        """Only by the names that lead them, since Codex also expands the `$x` of "do not use $x"."""
        lead = re.match(f"(?:{_COMMAND})+", words)
        typed = (
            name.rstrip(".:").replace("/", ":") for name in re.findall(_COMMAND, lead[0] if lead else "")
        )
        return any(same_skill(self._names.of_call(name), skill) for name in typed)

    def _take_back(self, undone: Undone) -> bool:
        first = bisect_left(self._prompts, undone.since)
        if first == len(self._prompts):
            return False
        undone.since = self._prompts[first]
        del self._prompts[first:]
        # What a hook injected before the prompt is still with the model.
        self._injected += [text for text, line in self._delivered if text.line < undone.since <= line]
        self._delivered = [(text, line) for text, line in self._delivered if line < undone.since]
        return True

    def _skills_from_hooks(self, line: int) -> list[Event]:
        """A hook runs before the prompt, and before the listing that gives a skill its name."""
        opened: list[Event] = []
        for injected in self._injected:
            for file in printed_skills(injected.text):
                body = file.body(None)
                name = self._names.of_call(file.declared) if re.fullmatch(NAME_PATTERN, file.declared) else ""
                # Notes and agents have such frontmatter too.
                if name and body and (self._names.is_listed(name) or self._may_be_unlisted(injected.text)):
                    opened.append(
                        SkillOpened(line, name, "injection", f"a hook at line {injected.line}", body)
                    )
            if opened:
                self._delivered.append((injected, line))
        self._injected.clear()
        return opened

    def _may_be_unlisted(self, text: str) -> bool:
        return not self._names.listed or "skill" in text.lower()
