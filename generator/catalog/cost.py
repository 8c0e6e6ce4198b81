"""What a text costs in a model's context, without a tokenizer."""

import string

# A run of one kind of character is about one token, as is one character beyond ASCII.
KINDS = (string.ascii_letters, string.digits, string.punctuation)
ONLY_KIND = [bytes(ord("x" if chr(code) in kind else " ") for code in range(256)) for kind in KINDS]
TOKENS_PER_RUN = 1.02
TOKENS_PER_WIDE_CHARACTER = 0.93


def estimate_tokens(text: str) -> int:
    """Fitted to o200k_base on English and Chinese Markdown."""
    data = b" " + text.encode(errors="replace")
    runs = sum(data.translate(table).count(b" x") for table in ONLY_KIND) + data.count(b"\n\n")
    wide = len(text) - len(text.encode("ascii", "ignore"))
    return round(runs * TOKENS_PER_RUN + wide * TOKENS_PER_WIDE_CHARACTER)
