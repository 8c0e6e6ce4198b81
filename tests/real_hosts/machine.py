"""A user's machine in a scratch folder: a home, a project and one real host."""

import json
import subprocess
import sys

from tests.real_hosts.hosts import URL
from tests.real_hosts.isolation import CACHE, PATH, require_isolation


class Machine:
    def __init__(self, host, model, folder):
        self.host, self.model = host, model
        self.home = folder / "home"
        self.project = self.home / "shop"
        # Under the home, as on Windows, where hosts that search upwards meet the user's files.
        temporary = self.home / "tmp"
        temporary.mkdir(parents=True)
        self.environment = {
            "PATH": PATH,
            "HOME": str(self.home),
            "TMPDIR": str(temporary),
            "LANG": "C.UTF-8",
            # Copilot CLI would unpack itself again into each home.
            "COPILOT_PKG_CACHE_HOME": str(CACHE / "unpacked"),
        } | {name: value.replace(URL, model.url) for name, value in host.environment.items()}
        self.add(host.files)
        self.project.mkdir()
        self.run("git", "init", "--quiet")

    def add(self, files):
        """Write under the home. Text goes after what is there; a mapping joins a JSON file's keys."""
        for name, content in files.items():
            path = self.home / name
            path.parent.mkdir(parents=True, exist_ok=True)
            old = path.read_text(encoding="utf-8") if path.exists() else ""
            is_text = isinstance(content, str)
            text = old + content if is_text else json.dumps(json.loads(old or "{}") | content)
            path.write_text(text.replace(URL, self.model.url), encoding="utf-8")

    def run(self, *command, stdin="", status=0):
        require_isolation()
        done = subprocess.run(
            command,
            cwd=self.project,
            env=self.environment | {"PWD": str(self.project)},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=900,
            check=False,
        )
        assert done.returncode == status, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done

    def skillvow(self, *arguments, status=0):
        return self.run(sys.executable, "-m", "skillvow", *arguments, status=status)

    def converse(self, prompt, *replies):
        """One turn of the real host, which must ask the model for exactly these replies."""
        self.model.play(*replies)
        done = self.run(*self.host.command.split(), stdin=prompt)
        assert len(self.model.requests) == len(replies), done.stdout + done.stderr
        return done


def skill_file(name, description, body):
    return f"---\nname: {name}\ndescription: {description}\n---\n{body}\n"
