"""A conversation pasted as Markdown or plain text, with a label before each speaker's words."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ...reading.events import Event, HiddenPrompt, Transcript
from ...reading.openings.naming import SkillNames
from ...reading.speech.user_text import Speech
from .reasoning import without_reasoning, without_reasoning_blocks

Role = Literal["user", "model", "system", "tool"]

_NAMES: dict[Role, str] = {
    "user": "user|human|用户|用戶|使用者|you|me|prompt|人类|人類|我|你|您|提问|提問",
    "model": "assistant|助手|助理|ai助手|ai助理|ai 助手|ai 助理|ai assistant|claude|claude code|codex"
    "|chatgpt|gpt|gemini|copilot|github copilot|cursor|opencode|ai|agent|bot|model|response"
    "|模型|代理|智能体|回答",
    "system": "system|system prompt|developer|系统|系統",
    "tool": "tool|tool result|tool output|tool call|工具|工具结果|工具結果",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split("|")}
# These are labels even with no colon or other mark.
_ONLY_SPEAKERS = r"(?i)user|human|用[户戶]|使用者|(?:ai ?)?(?:assistant|助[手理])"
# These also head ordinary lines, as in "Model: gpt-5".
_ALSO_FIELDS = ("prompt", "agent", "bot", "model", "response", "模型", "代理")
_INTRODUCES_EXAMPLE = r"(?i)(?:example|e\.g\.|sample|dialog|conversation|like this|例|对话|對話).*[:：]\W*$"
_LABEL = re.compile(r"""(?x)
    (?P<quote>(?:[ ]{0,3}>)*+)[ ]{0,3}(?P<bullet>[-*][ ])?
    (?:\[[\d:/ T.-]{4,25}\][ ])?
    (?P<heading>\#{1,6}[ ]++)?
    (?P<open>[*_\[【]{0,4}+)(?:[^\x00-\x7f\w]{1,4}[ ]?[*_]{0,3}+)?
    (?P<name>[^\W\d_]{1,12}+(?:[ ](?!said|says)[^\W\d_]{1,12}+)?)(?:[ ]said|[ ]says)?
    [*_]{0,3}+(?:[ ]?[(（][^()（）]{0,60}[)）])?
    [*_\]】]{0,4}+[ ]?(?P<colon>[:：])?(?(open)[*_]{0,4}+)
    (?(colon)[ \t]*+|(?:(?<=[\]】])[ ]*+(?![(\[])|[ \t]*+$))
""")
_FENCE = re.compile(r"[ \t>]*+(`{3,}+(?!.*`)|~{3,}+)(.*)")


class SpeakerLabel(Struct):
    index: int
    role: Role
    name: str
    # The marks around the name.
    style: tuple[object, ...]
    is_quoted: bool
    # What follows the label on its line.
    words: str


def read_pasted(path: Path, text: str) -> Transcript | None:
    """None where the text has no speaker labels."""
    lines = without_reasoning_blocks(text).split("\n")
    labels = speaker_labels(lines)
    if not any(label.role == "model" for label in labels):
        return None
    return Transcript(str(path), "text", _events(lines, labels), shows_tools=False, is_plain_text=True)


def speaker_labels(lines: list[str]) -> list[SpeakerLabel]:
    """The first exchange shows how a document writes its labels. Whatever is written otherwise is text."""
    labels = list(_candidates(lines))
    user, model = _first_exchange(labels)
    if user is None or model is None:
        sure = [label for label in labels if re.fullmatch(_ONLY_SPEAKERS, label.name)]
        return [label for label in sure if label.style == sure[0].style and "-" not in label.style]
    if not re.fullmatch(_ONLY_SPEAKERS, model.name):
        labels = [label for label in labels if label.index >= user.index or label.role == "system"]
    speakers = {(label.name, label.style) for label in (user, model)}
    kept = [
        label
        for label in labels
        if (label.name, label.style) in speakers
        or (label.style == model.style and label.role == "tool")
        or (label.style == user.style and label.role == "system" and label.index < user.index)
    ]
    return list(_outside_answers(kept, lines))


def _first_exchange(labels: list[SpeakerLabel]) -> tuple[SpeakerLabel | None, SpeakerLabel | None]:
    first_users = {(label.name, label.style): label for label in reversed(labels) if label.role == "user"}
    exchanges = []
    for user in sorted(first_users.values(), key=lambda label: label.index):
        models = [label for label in labels if label.role == "model" and label.index > user.index]
        alike = [label for label in models if label.style == user.style] or models
        if model := min(alike, key=lambda label: label.name.lower() in _ALSO_FIELDS, default=None):
            exchanges.append((user, model))
    # A header such as "User: ann" and "Model: m-1" is no exchange, where there is another.
    return min(exchanges, key=lambda pair: _is_header(*pair), default=(None, None))


def _is_header(user: SpeakerLabel, model: SpeakerLabel) -> bool:
    is_field = model.name.lower() in _ALSO_FIELDS
    value = model.words if is_field else user.words if user.style != model.style else ""
    return re.fullmatch(r"\S+(?: \S+){0,2}(?<![.?!。？])", value) is not None


def _outside_answers(labels: list[SpeakerLabel], lines: list[str]) -> Iterator[SpeakerLabel]:
    """Leave out a user's label that an answer quotes, though it is written just as the real ones are."""
    is_spaced = all(not lines[label.index - 1].strip() for label in labels[1:2])
    in_answer = in_example = False
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        if label.role == "user" and in_answer:
            before = [line for line in lines[max(label.index - 2, 0) : label.index] if line.strip()] or [""]
            is_joined = is_spaced and bool(lines[label.index - 1].strip("-*_= \t"))
            is_answered = following is not None and following.role != "user"
            rest = "\n".join(lines[label.index + 1 : following.index if following else None])
            is_unanswered_part = not is_answered and (
                is_joined or before[-1].endswith((":", "：")) or "actual skills" in rest.lower()
            )
            is_close = following is not None and following.index <= label.index + 2
            is_example = re.search(_INTRODUCES_EXAMPLE, before[-1][-200:]) or (
                is_joined and following is not None and lines[following.index - 1].strip()
            )
            if is_unanswered_part or (is_example and is_close):
                in_example = is_answered
                continue
        if in_example:
            in_example = False
        else:
            in_answer = label.role == "model"
            yield label


def _candidates(lines: list[str]) -> Iterator[SpeakerLabel]:
    fences = list(map(_FENCE.match, lines))
    # A fence that nothing closes would hide the rest of the conversation, so it is taken for text.
    last_closing = {fence[1]: index for index, fence in enumerate(fences) if fence and not fence[2].strip()}
    inside = ""
    for index, (line, fence) in enumerate(zip(lines, fences, strict=True)):
        if inside:
            if fence and fence[1].startswith(inside) and not fence[2].strip():
                inside = ""
            continue
        if (found := _LABEL.match(line)) and (label := _label(index, found)):
            yield label
            fence = _FENCE.match(label.words)
        if fence and last_closing.get(fence[1], -1) > index:
            inside = fence[1]


def _label(index: int, found: re.Match[str]) -> SpeakerLabel | None:
    name, colon, heading, opening = found.group("name", "colon", "heading", "open")
    role = _ROLES.get(name.lower())
    if not role or not (colon or heading or opening or re.fullmatch(_ONLY_SPEAKERS, name)):
        return None
    line, is_quoted = found.string, bool(found["quote"])
    marks = (found["bullet"] and "-", (heading or "").strip(), opening)
    style = (*marks, is_quoted, line.startswith("  "), bool(colon and not heading))
    return SpeakerLabel(index, role, name, style, is_quoted, line[found.end() :])


def _events(lines: list[str], labels: list[SpeakerLabel]) -> Iterator[Event]:
    out: list[Event] = []
    speech = Speech(out, SkillNames(by_folder=False))
    if next(label.role for label in labels if label.role in ("user", "model")) == "model":
        yield HiddenPrompt(labels[0].index + 1)
    for label, end in zip(labels, [*(label.index for label in labels[1:]), len(lines)], strict=True):
        rest = lines[label.index + 1 : end]
        said = [label.words, *(re.sub(r"^ {0,3}> ?", "", line) if label.is_quoted else line for line in rest)]
        while said and not said[-1].strip("-*_= \t"):
            said.pop()
        blank = next((count for count, line in enumerate(said) if line.strip()), 0)
        line, text = label.index + 1 + blank, "\n".join(said[blank:])
        if label.role == "user":
            speech.user(line, text)
        elif label.role == "model":
            speech.model(line, without_reasoning(text))
        elif label.role == "system":
            speech.system(line, text)
        yield from out
        out.clear()
