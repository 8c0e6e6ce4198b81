"""Content blocks of the Anthropic API, which Claude Code and Cursor log too."""

from msgspec import Raw, Struct

from ..values import NOTHING

TEXT_TYPES = ("", "text", "input_text", "output_text")


class Block(Struct, gc=False):
    type: str = ""
    text: str = ""
    id: str = ""
    name: str = ""
    input: Raw = NOTHING
    tool_use_id: str = ""
    content: Raw = NOTHING
    is_error: bool | None = None
    signature: Raw = NOTHING


def as_blocks(content: str | list[Block]) -> list[Block]:
    return content if isinstance(content, list) else [Block("text", content)]


def stands_for_text(block: Block) -> bool:
    """Whether a thinking block is what the API left of visible text, as the start of its signature says."""
    start = str(block.signature, "latin-1")[:200]
    # "narration" in base64, at each of its three alignments.
    return "bmFycmF0aW9u" in start or "5hcnJhdGlvb" in start or "uYXJyYXRpb2" in start
