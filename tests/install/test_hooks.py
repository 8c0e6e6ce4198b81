import json
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillvow.hosts import HOST_NAMES
from skillvow.install import hooks, json_text, reconcile
from skillvow.install.api import install, uninstall
from skillvow.install.entries import SettingsEntry
from tests.install.support import holding, run, write

SETTINGS = ".gemini/settings.json"
THEIRS = '{"hooks": [{"type": "command", "command": "make lint"}]}'
SAVED_FORMS = [
    "",
    "\n",
    "{}",
    "{ }\n",
    "{\n}\n",
    '{"a":1.50,"b":"\\u4e2d // 文"}',
    '\ufeff{\r\n\t"a": 1\r\n}\r\n',
    '// top\n{\n    "a": 1 // why  \n    /* end */\n}',
    "{\n  // nothing yet\n}\n",
    '{\n  // 團隊\u3000設定\n  "a": 1 /* 10\u00a0s\f */\n}\n',
    '{\n  "hooks": {}\n}\n',
    '{\n  "hooks": {"AfterAgent": []},\n  "z": 1\n}\n',
    f'{{\n  "hooks": {{\n    "BeforeTool": [{THEIRS}]\n  }}\n}}\n',
    f'{{\n  "hooks": {{\n    "AfterAgent": [\n      {THEIRS}\n    ]\n  }}\n}}\n',
]
VALUES = st.recursive(
    st.text('a"/*,}', max_size=3) | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("ab", max_size=1), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("text", SAVED_FORMS)
def test_settings_keep_their_form_and_come_back_exactly(project, text):
    write(project, {SETTINGS: text})
    assert not install(project, hosts=["gemini-cli"], hook=True).left_alone
    written = (project / SETTINGS).read_bytes().decode()
    entries = json_text.parse(written, comments=True)["hooks"]["AfterAgent"]
    assert "skillvow hook --host gemini-cli" in entries[-1]["hooks"][0]["command"]
    rest = iter(written)
    assert all(character in rest for character in text)
    uninstall(project)
    assert (project / SETTINGS).read_bytes().decode() == text


@given(st.dictionaries(st.text("ab", max_size=1), VALUES), st.sampled_from([None, 0, 2, "\t"]), VALUES)
def test_removing_a_member_undoes_adding_it(document, indent, value):
    text = json.dumps(document, indent=indent)
    added = json_text.append(text, (), value, "new")
    assert json.loads(added) == {**document, "new": value}
    assert json_text.remove(added, ["new"]) == text


def test_settings_added_since_stay_after_the_host_rewrote_the_file(project):
    install(project, hosts=["gemini-cli"], hook=True)
    settings = json.loads((project / SETTINGS).read_bytes())
    settings["hooks"]["AfterAgent"].append(json.loads(THEIRS))
    write(project, {SETTINGS: json.dumps({**settings, "theme": "dark"}, indent=4, sort_keys=True)})
    assert run("install", "--no-hook").exit_code == 0
    kept = {"hooks": {"AfterAgent": [json.loads(THEIRS)]}, "theme": "dark"}
    assert (project / SETTINGS).read_text(encoding="utf-8") == json.dumps(kept, indent=4, sort_keys=True)


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"hooks": []}', '{"hooks": {"Stop": 1}}', "{} // no", "[" * 10**5], ids=len
)
def test_settings_that_the_host_could_not_read_are_left_alone(project, text):
    write(project, {".claude/settings.json": text})
    result = run("install", "--host", "claude-code", "--hook")
    assert result.exit_code == 1
    assert ".claude/settings.json: cannot be read" in result.output
    assert (project / ".claude/settings.json").read_bytes() == text.encode()


def test_an_older_command_is_replaced(project, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setitem(hooks.GUARDS, "posix-or-powershell", "older %s")
        install(project, hosts=["gemini-cli"], hook=True)
    install(project)
    assert len(json.loads((project / SETTINGS).read_bytes())["hooks"]["AfterAgent"]) == 1
    assert "older" not in (project / SETTINGS).read_text(encoding="utf-8")


def test_five_hosts_get_it_and_the_silent_ones_are_named(project):
    install(project, hosts=HOST_NAMES)
    assert not holding(project, "skillvow hook")
    output = run("install", "--hook").output
    files = [
        ".claude/settings.json",
        ".codex/hooks.json",
        ".cursor/hooks.json",
        SETTINGS,
        ".github/hooks/skillvow.json",
    ]
    assert holding(project, "skillvow hook") == files
    assert json.loads((project / files[-1]).read_bytes())["version"] == 1
    for words in ("Codex silently skips", "Copilot CLI silently skips", "OpenCode gets no hook"):
        assert words in output
    assert "note:" not in run("install").output
    assert "a project's hooks" not in run("install", "--user", "--hook", "--host", "copilot-cli").output


@pytest.mark.parametrize(
    ("shell", "guard"),
    [
        *((shell, guard) for shell in ("sh", "bash") for guard in ("posix", "posix-or-powershell")),
        *(("pwsh", guard) for guard in ("powershell", "posix-or-powershell")),
    ],
)
def test_the_command_is_silent_without_skillvow_and_calls_it_otherwise(tmp_path, home, shell, guard):
    if not (program := shutil.which(shell)) or not (cat := shutil.which("cat")) or "\\" in cat:
        pytest.skip(f"needs {shell} on a POSIX system")

    def outcome():
        command = [program, "-c", hooks.GUARDS[guard] % "skillvow hook"]
        environment = {"PATH": str(tmp_path), "HOME": str(home), "POWERSHELL_TELEMETRY_OPTOUT": "1"}
        done = subprocess.run(command, input="payload\n", env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout, done.stderr

    assert outcome() == (0, "", "")
    write(tmp_path, {"skillvow": f'#!/bin/sh\necho "$1"; {cat}; exit 2\n'})
    (tmp_path / "skillvow").chmod(0o755)
    assert outcome() == (0, "hook\npayload\n", "")


@pytest.mark.skipif(not shutil.which("sh"), reason="needs sh")
def test_cursors_command_gets_the_payload_that_cursor_appends(project, tmp_path):
    install(project, hosts=["cursor"], hook=True)
    settings = json.loads((project / ".cursor/hooks.json").read_bytes())
    (entry,) = settings["hooks"]["stop"]
    script = f'skillvow() {{ echo "$@"; cat; }}\n{entry["command"]} <<END\npayload\nEND'
    done = subprocess.run(["sh", "-c", script], capture_output=True, text=True)
    assert (settings["version"], done.stdout) == (1, "hook --host cursor\npayload\n")


@pytest.mark.parametrize("first_out", [0, 1, 2])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((SETTINGS, text) for text in (None, *SAVED_FORMS)),
        *(("a.toml", text) for text in (None, "", "a = 1", "# why\r\n[servers.theirs]\r\na = 1\r\n")),
    ],
)
def test_several_entries_share_a_file_and_leave_in_any_order(project, monkeypatch, name, text, first_out):
    shapes = [(("servers",), "one"), (("hooks", "Before"), ""), (("hooks", "After"), "")]
    if name.endswith(".toml"):
        shapes = [(("servers",), "one"), (("servers",), "two"), (("more", "servers"), "one")]

    def install_only(*wanted):
        entries = [
            SettingsEntry(
                hosts=("codex",) * (n in wanted),
                file=project / name,
                keys=keys,
                name=member,
                mark="ours",
                label=str(n),
                value={"command": "ours", "args": ["a"]},
                comments_allowed=True,
            )
            for n, (keys, member) in enumerate(shapes)
        ]
        monkeypatch.setattr(reconcile, "hook_entries", lambda *_: entries)
        assert not install(project, hosts=["codex"]).left_alone
        return (project / name).read_bytes().decode() if (project / name).exists() else None

    write(project, {} if text is None else {name: text})
    assert install_only(0, 1, 2).count('"ours"') == 3
    assert install_only(*{0, 1, 2} - {first_out}).count('"ours"') == 2
    assert install_only() == text


def test_settings_may_be_linked_from_a_folder_with_a_hash_sign(project):
    write(project, {"c#/settings.json": "{}\n", SETTINGS: "-> ../c#/settings.json"})
    assert not install(project, hosts=["gemini-cli"], hook=True, runtime=True).left_alone
    assert not uninstall(project).left_alone
    assert (project / SETTINGS).read_bytes() == b"{}\n"
