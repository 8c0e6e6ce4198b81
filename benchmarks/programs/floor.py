"""Decode each line of Claude Code logs to a type that skips tool output, and count the lines."""

import sys
from pathlib import Path

import msgspec


class Block(msgspec.Struct):
    type: str
    text: str = ""
    name: str = ""


class Message(msgspec.Struct):
    content: str | list[Block]


class Line(msgspec.Struct):
    type: str
    message: Message | None = None


decode = msgspec.json.Decoder(Line).decode
count = 0
for path in Path(sys.argv[1]).rglob("*.jsonl"):
    with path.open("rb", buffering=1 << 18) as file:
        for line in file:
            decode(line)
            count += 1
print(count)
