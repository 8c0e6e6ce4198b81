"""Lay the Markdown pages out as a static site, or as an MkDocs project."""

import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from .. import __version__
from ..pack.templates import render_template
from .pages import CHAPTERS
from .words import load_words

# Pages by language, then by path.
Manual = Mapping[str, Mapping[str, str]]

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def _folders(manual: Manual) -> dict[str, str]:
    """The first language is at the top, and each other has a folder."""
    return {language: f"{language}/" if index else "" for index, language in enumerate(manual)}


def _title(page: str) -> str:
    return page.lstrip().partition("\n")[0].lstrip("# ")


def _html_path(path: str) -> str:
    return path.removesuffix(".md") + ".html"


def _link_to_html(tokens: list[Token]) -> None:
    for link in (child for token in tokens for child in token.children or ()):
        target = str(link.attrGet("href"))
        if target.endswith(".md") and "://" not in target:
            link.attrSet("href", _html_path(target))


def _anchor_sections(tokens: list[Token]) -> dict[str, str]:
    """Give each second-level heading an id, and return their texts by id."""
    sections: dict[str, str] = {}
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            text = "".join(child.content for child in tokens[index + 1].children or ())
            anchor = "-".join(text.lower().split())
            token.attrSet("id", anchor)
            sections[anchor] = text
    return sections


def _article(page: str) -> dict[str, object]:
    tokens = MARKDOWN.parse(page)
    _link_to_html(tokens)
    sections = _anchor_sections(tokens)
    body = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
    return {"title": _title(page), "sections": sections, "body": body}


def as_html(manual: Manual, overrides: Path | None) -> dict[str, str]:
    folders = _folders(manual)
    words = {language: load_words(language) for language in manual}
    files = {"style.css": render_template("site/style.css.j2", overrides)}
    for language, pages in manual.items():
        titles = {_html_path(path): _title(page) for path, page in pages.items()}
        for path, page in pages.items():
            file = folders[language] + _html_path(path)
            files[file] = render_template(
                "site/page.html.j2",
                overrides,
                language=language,
                words=words,
                folders=folders,
                root="../" * file.count("/"),
                path=_html_path(path),
                titles=titles,
                chapters=[_html_path(chapter) for chapter in CHAPTERS],
                version=__version__,
                **_article(page),
            )
    return files


def _navigation(pages: Mapping[str, str], folder: str) -> list[Any]:
    entries: list[Any] = []
    for chapter in CHAPTERS:
        section = posixpath.dirname(chapter)
        members = [folder + path for path in pages if section and posixpath.dirname(path) == section]
        entries.append({_title(pages[chapter]): members or folder + chapter})
    return entries


def as_mkdocs(manual: Manual) -> dict[str, str]:
    files: dict[str, str] = {}
    navigation: list[Any] = []
    for language, folder in _folders(manual).items():
        files |= {f"docs/{folder}{path}": page for path, page in manual[language].items()}
        entries = _navigation(manual[language], folder)
        navigation += [{load_words(language)["language"]: entries}] if folder else entries
    settings = {"site_name": "skillvow", "nav": navigation}
    return files | {"mkdocs.yml": yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)}
