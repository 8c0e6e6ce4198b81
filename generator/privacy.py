"""Text from a log, made fit to show. Patterns stay strings, so that `re` compiles them on first use."""

import re
from pathlib import Path

MASK = "[masked]"
LONGEST_EXCERPT = 160
# Whole lines this far around an excerpt are masked with it, since a secret's label can precede its line.
CONTEXT = 8192

COLOUR_CODE = r"\x1b\[[0-9;?]{0,32}[A-Za-z]"
# Controls, invisible and direction-changing characters, lone surrogates and what XML forbids.
HARMFUL = (
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff\U000e0000-\U000e007f]"
)

VALUE = r"""\\?"[^"\n]{1,512}+"|'[^'\n]{1,512}+'|["'`]?[^\s"'`，。；、]++"""
LABEL = r"pass(?:word|wd|phrase|code)|[_-]pass|pwd|secret|token|credentials?|(?:api|[_-])key|_auth|_pat"
CHINESE_LABEL = "密碼|密码|密鑰|密钥|金鑰|秘鑰|秘钥|私鑰|私钥|口令|權杖|令牌|憑證|凭证"
VENDOR_PREFIX = (
    r"sk-|[srp]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|AIza|ya29\.|GOCSPX-"
    r"|npm_|pypi-|hf_|gsk_|xai-|pplx-|r8_|do[opr]_v1_|shp(?:at|ss)_|SG\.|hvs\.|dckr_pat_|lin_api_|sbp_"
)
# A run of plain words, such as `pypi-release-helper`, is a name. Names reach us lower-cased, hence `(?i:`.
VENDOR_KEY = (
    rf"(?a)(?<![A-Za-z0-9])(?i:(?:{VENDOR_PREFIX})(?=[\w.-]{{0,64}}?(?-i:[\dA-Z]|[a-z]{{16}}))[\w.-]{{12,}}+"
    r"|a[ks]ia[a-z0-9]{16}|eyj[\w.=-]{16,}+)"
)
# Each is cue words, one of which the text must hold, and a pattern whose group is the secret.
SECRETS = (
    ("-----begin", r"(?s)(-----BEGIN [A-Z0-9 ]{1,40}-----.*?(?:-----END [A-Z0-9 ]{1,40}-----|\Z))"),
    ("://", r"://([^\s/?#]{1,512})@"),
    ("hooks", r"(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]++)"),
    (
        "authorization cookie",
        r"""(?i)(?:authorization|cookie)\\?["']?[ \t]*+[:=][ \t]*+\\?["']?([^"'\n]++)""",
    ),
    ("bearer basic", r"(?a)\b(?i:bearer|basic)[ \t]++(?![A-Z]?[a-z-]{1,15}(?![\w+/=-]))([\w.~+/=-]{6,}+)"),
    (
        "pass pwd secret token credential key auth pat",
        rf"""(?i)(?:{LABEL})[\\"'*`]{{0,3}}[ \t]*+(?:=>|:=|[:=：])\**+\s*+({VALUE})""",
    ),
    ("--", rf"(?i)--[\w-]{{0,32}}?(?:{LABEL}|(?<=--)(?:key|pass|auth))[ \t]++(?!-)({VALUE})"),
    ("pass", rf"(?i)pass(?:word|phrase|code)(?: for \S{{1,64}})? (?:is|was|to)[ \t:]++({VALUE})"),
    (
        "password token secret key",
        r"(?i)(?:password|token|secret|api key)(?: is)?[ \t:]++(?=\S{0,64}\d)(\S{6,}+)",
    ),
    ("curl", r"(?<!\S)(?:-u|--user)[ \t=]*+([^\s:]{1,128}+:\S++)"),
    ("mysql mariadb", r"(?<!\S)-p(\S++)"),
    ("sshpass login redis-cli", r"(?<!\S)-[pa][ \t]++(\S++)"),
    (
        CHINESE_LABEL.replace("|", " "),
        rf"(?:{CHINESE_LABEL})(?:就?是|[改設设]?[為为成])?[ \t:：=「『]*+([!-~]{{4,}}+)",
    ),
)
UUID = r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"
ANY_HOME = (
    r"(?:(?<![A-Za-z0-9_.~-])(?:/mnt/[a-z]|/[a-z]|/var)?/(?:home|Users)/[\w.@-]++"
    r"|(?<![A-Za-z0-9_.~-])/root(?![\w.-])"
    r"""|[A-Za-z]:[\\/]++(?i:users)[\\/]++(?:[\w.@ -]{1,64}+(?=[\\/])|[\w.@-]++))"""
)
CLAUSE_END = r"\n|&&|\|\||;|\s\|\s|(?<=[.!?])\s|(?<=[。！？；])"


def harmless(text: str) -> str:
    """Keep tabs and line ends, and replace whatever else could steer a terminal or break a format."""
    if text.isascii() and text.isprintable():
        return text
    return re.sub(HARMFUL, "\ufffd", re.sub(COLOUR_CODE, "", text.replace("\r\n", "\n")))


def one_line(text: str) -> str:
    return harmless(text).replace("\n", " ").replace("\t", " ")


def shown_path(path: object) -> str:
    """A path on this machine, still good for finding the file."""
    return one_line(_without_own_home(str(path)))


def mask(text: str) -> str:
    """Hide credential-shaped text and home folders."""
    text = harmless(text)
    lowered = text.lower()
    for cues, pattern in SECRETS:
        if any(cue in lowered for cue in cues.split()):
            text = re.sub(pattern, _hide_group, text)
    return mask_words(text)


def mask_words(text: str) -> str:
    """Hide only what is secret by its own shape. This suits names, where `api-token:rotate` is no secret."""
    text = re.sub(ANY_HOME, "~", _without_own_home(re.sub(VENDOR_KEY, MASK, text)))
    return re.sub(r"[A-Za-z0-9+/_-]{24,}+=*+", _hide_if_random, text)


def excerpt(text: str, around: str = "") -> str:
    """One masked line: the clause or command segment that holds `around`, or else the first."""
    text = text.strip()
    place = _find(text, around)
    start = text.rfind("\n", 0, max(place - CONTEXT, 0)) + 1
    end = text.find("\n", place + CONTEXT)
    text = mask(text[start : end if end >= 0 else None])
    around = mask(around).strip()
    place = _find(text, around)
    if text[place : place + len(around)].lower() != around.lower():
        around = ""
    before = re.split(CLAUSE_END, text[max(place - 2 * LONGEST_EXCERPT, 0) : place])[-1]
    rest = text[place : place + 4 * LONGEST_EXCERPT].lstrip(" \t\n;&|" if not around else "")
    after = rest[: len(around)] + re.split(CLAUSE_END, rest[len(around) :], maxsplit=1)[0]
    return _shorten(re.sub(r"\s+", " ", before).lstrip(), " ".join(after.split()), len(around))


def _find(text: str, part: str) -> int:
    """Where the part is, in any letter case, or else 0."""
    place = text.find(part)
    if place < 0:
        # The one letter that grows when lower-cased would shift every later place.
        place = text.replace("İ", "i").lower().find(part.lower())
    return max(place, 0)


def _shorten(before: str, after: str, needed: int) -> str:
    room = max(LONGEST_EXCERPT - len(after), (LONGEST_EXCERPT - needed) // 2, 1)
    line = (before if len(before) <= room else "…" + before[len(before) - room + 1 :]) + after
    return line.strip() if len(line) <= LONGEST_EXCERPT else line[: LONGEST_EXCERPT - 1] + "…"


def _without_own_home(text: str) -> str:
    home = Path.home()
    if home == home.parent or home.name not in text:
        return text
    spellings = r"[\\/]{1,2}".join(map(re.escape, re.split(r"[\\/]", str(home))))
    return re.sub(rf"(?<![A-Za-z0-9_.-]){spellings}(?![A-Za-z0-9_-]|\.\w)", "~", text)


def _hide_group(found: re.Match[str]) -> str:
    return found.string[found.start() : found.start(1)] + MASK + found.string[found.end(1) : found.end()]


def _hide_if_random(found: re.Match[str]) -> str:
    """Hide the whole run, as for base64, or the random pieces of a path or name."""
    if _is_random(re.sub(UUID, "", found[0]), 0.28):
        return MASK
    return re.sub(
        r"[A-Za-z0-9]{24,}+", lambda piece: MASK if _is_random(piece[0], 0.2) else piece[0], found[0]
    )


def _is_random(run: str, least_changes: float) -> bool:
    """Words seldom change between digits, small letters and capitals; keys do so at every other place."""
    sample = run[:256]
    changes = re.findall(r"[a-z](?=[A-Z0-9])|[A-Z](?=[0-9])|[0-9](?=[A-Za-z])|[A-Z](?=[A-Z][a-z])", sample)
    return len(sample) >= 24 and len(changes) >= least_changes * len(sample)
