"""Folders as dictionaries, for the tests of install, the catalogue and doctor."""

import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from skillvow.cli import main


def write(root, files):
    """`-> target` makes a link, and a name that ends in `/` a folder."""
    for name, content in files.items():
        path = root / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if isinstance(content, str) and content.startswith("-> "):
            try:
                # Windows needs its own separators, and to be told of a folder.
                target = Path(content[3:])
                path.symlink_to(target, target_is_directory=(path.parent / target).is_dir())
            except OSError:
                pytest.skip("this system cannot make links")
        elif not name.endswith("/"):
            path.write_bytes(content.encode() if isinstance(content, str) else content)


def snapshot(root):
    """Every entry, with its mode and its bytes or link target."""
    return {
        path.relative_to(root).as_posix(): (
            path.lstat().st_mode,
            path.readlink() if path.is_symlink() else path.is_file() and path.read_bytes(),
        )
        for folder, folders, files in os.walk(root)
        for path in (Path(folder, name) for name in folders + files)
    }


def holding(root, words):
    return sorted(
        name
        for name, (_, data) in snapshot(root).items()
        if isinstance(data, bytes) and words.encode() in data
    )


def pointers(root):
    return holding(root, "skillvow:begin")


def copies(root):
    suffix = "/skill-router/SKILL.md"
    return sorted(name.removesuffix(suffix) for name in snapshot(root) if name.endswith(suffix))


def skill(name, description="Does one thing.", more=""):
    return f"---\nname: {name}\ndescription: {description}\n{more}---\n\nSteps.\n"


def run(*arguments):
    """Run the command where no host is on the PATH."""
    return CliRunner().invoke(main, arguments, env={"PATH": ""}, catch_exceptions=False)
