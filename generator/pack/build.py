"""Write the rendered pack to a folder or to archives, and tell when a folder has drifted from it."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from .. import __version__
from ..contract.vocabulary import ROUTER
from .generated import drift_from, write_generated
from .languages import LANGUAGES
from .render import render_pack

# Beside the skill's folder, not in it: every copy of the skill is the same.
RECORD = ".skillvow-build.json"


def _files(language: str, overrides: Path | None) -> dict[str, bytes]:
    return {f"{ROUTER}/{name}": text.encode() for name, text in render_pack(language, overrides).items()}


def build_pack(out: Path, language: str = "en", overrides: Path | None = None) -> Path:
    """Write `out/skill-router/` and return that path. Files that are not ours are never replaced."""
    write_generated(out, _files(language, overrides), RECORD)
    return out / ROUTER


def find_drift(out: Path, language: str = "en", overrides: Path | None = None) -> dict[Path, str]:
    """Each file of `out/skill-router/` that is not as a build would write it, with how it differs."""
    wanted = {out / name: data for name, data in _files(language, overrides).items()}
    found = (path for path in (out / ROUTER).rglob("[!.]*") if path.is_file())
    extra = {path: "not part of the pack" for path in found if path not in wanted}
    return dict(sorted((drift_from(wanted, "differs from its template") | extra).items()))


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed, with a fixed date and system, so that no clock, zlib or OS changes a byte."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()


def build_archives(out: Path, overrides: Path | None = None) -> list[Path]:
    """Write a zip for each language, and `SHA256SUMS`."""
    files = {f"{ROUTER}-{__version__}-{lang}.zip": _zip(_files(lang, overrides)) for lang in LANGUAGES}
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items())
    files["SHA256SUMS"] = sums.encode()
    write_generated(out, files, RECORD)
    return [out / name for name in files]
