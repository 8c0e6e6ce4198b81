"""Set aside what a message only shows: code, quotations and pasted output."""

import re

# Holds the place of what was set aside, and is no cue.
GAP = "□"

_FENCED = r"(?s)```.*?(?:```|\Z)|~~~.*?(?:~~~|\Z)"
# With the line end before it, to which `re` can skip ahead.
_SHOWN_LINE = r"""(?mx)\n(?:
    (?:[ ]{4}|\t)[ \t]*+(?![-*•]|\d+[.)]).*?[={};]   # indented code
  | [ \t]*+(?:
        [>⏺⎿●❯➜│┃├└✓✔✗✘|{}] | [$%][ ] | //[ ] | @@ | ={3} | \+[ ]{2}   # a quote, console, table or diff
      | "[^"\n]*":                                   # JSON
      | \[?\d{2,4}[-:/]\d\d[-:/]\d\d                 # a time stamp
      | \[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|FAIL)\b
      | \[(?:User|Assistant|Tool|System)\]
      | (?:\w*(?:Error|Exception)|error|warning|fatal|hint|Assistant|Human):
      | (?:Planned[ ]Skills|Actual[ ]Skills|Proposed[ ]support):   # a report
      | \d+[ \t]*[→│|]                               # a numbered listing
      | \S++(?:(?:[ ]{3,}|\t)\S++)+$                 # columns
    )
).*"""
_SHOWN_PHRASE = r"""(?x)
    `[^`\n]*` | "[^"\n]*" | “[^“”\n]*” | 「[^「」\n]*」 | 『[^『』\n]*』 | '(?<!\w')[^'\n]{1,200}'(?!\w)
  | \$[A-Z_{(]\S* | GET[ ]/\S* | P(?:OST|UT|ATCH)[ ]/\S* | DELETE[ ]/\S*  # a variable, a route
"""
_QUOTED_NAME = r"[`\"'“「『]([/$]?[\w.:/-]+|/[a-z][\w:-]+ [^`\n]*(?=`)|[A-Za-z]+ [A-Za-z]+)[`\"'”」』]"
_LINK = r"\[([^][\n]{1,80})\]\([^()\s]*\)"


def own_words(text: str) -> str:
    """The writer's own words, each in its place. A name in quotes or backticks stays, without them."""
    if "```" in text or "~~~" in text:
        text = re.sub(_FENCED, lambda shown: f"\n{GAP:{len(shown[0]) - 2}}\n", text)
    text = re.sub(_SHOWN_LINE, lambda shown: f"\n{GAP:{len(shown[0]) - 1}}", f"\n{text}")[1:]
    if "](" in text:
        text = re.sub(_LINK, lambda link: f" {link[1]}".ljust(len(link[0])), text)
    return re.sub(_SHOWN_PHRASE, _name_or_gap, text.replace("**", "  "))


def _name_or_gap(shown: re.Match[str]) -> str:
    name = re.fullmatch(_QUOTED_NAME, shown[0])
    return f" {name[1]} " if name and name[1].isascii() else GAP.ljust(len(shown[0]))
