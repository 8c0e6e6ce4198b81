"""What a text costs in a model's context, without a tokenizer."""


def estimate_tokens(text: str) -> int:
    narrow = len(text.encode("ascii", "ignore"))
    return round(narrow / 4.3 + (len(text) - narrow) * 0.9)
