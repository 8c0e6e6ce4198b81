"""A minimal host for `skillvow eval --export`, which a model drives from a shell.

It shows the model what a host would and no more, one user turn at a time, and logs every step as
OpenAI messages under the export's `answers/`. Conversations go by number, as a case's id is a hint.
"""

import json
import sys
from pathlib import Path

import click

from skillvow.catalog.discover import installed_skills

HOW_TO_ACT = """\
You are a coding agent in the user's project. Act only through this console:
  read PATH      read a file of the project, or list a folder
  run COMMAND    run a shell command
  say            send the user the text on standard input, and go on working
  end            send the text on standard input, and end your turn; prints the user's next message, if any"""


class Conversation:
    def __init__(self, export: Path, number: int) -> None:
        prompt = json.loads((export / "prompts.jsonl").read_bytes().splitlines()[number])
        self.turns: list[str] = prompt["turns"]
        self.project: Path = (export / prompt["project"]).resolve()
        self.log: Path = (export / prompt["answer"]).with_suffix(".jsonl")

    def add(self, role: str, content: str | None, **more: object) -> None:
        with self.log.open("a", encoding="utf-8") as log:
            log.write(json.dumps({"role": role, "content": content, **more}) + "\n")

    def logged(self, role: str) -> int:
        return sum(json.loads(line)["role"] == role for line in self.log.read_bytes().splitlines())

    def call(self, tool: str, arguments: dict[str, str], result: str) -> None:
        call_id = f"call_{self.logged('tool')}"
        function = {"name": tool, "arguments": json.dumps(arguments)}
        self.add("assistant", None, tool_calls=[{"id": call_id, "type": "function", "function": function}])
        self.add("tool", result, tool_call_id=call_id)
        click.echo(result)

    def next_turn(self) -> None:
        number = self.logged("user")
        if number == len(self.turns):
            click.echo("[The conversation is over.]")
        else:
            self.add("user", self.turns[number])
            click.echo(f"[User]\n{self.turns[number]}")


@click.group()
@click.argument("export", type=click.Path(exists=True, path_type=Path))
@click.argument("number", type=int)
@click.pass_context
def console(context: click.Context, export: Path, number: int) -> None:
    context.obj = Conversation(export, number)


@console.command()
@click.pass_obj
def start(conversation: Conversation) -> None:
    if conversation.log.exists():
        raise click.ClickException("this conversation has begun; it cannot be started again")
    project = conversation.project
    listing = "".join(
        f"<skill><name>{skill.name}</name><description>{skill.description}</description>"
        f"<location>{skill.path.relative_to(project).as_posix()}</location></skill>\n"
        for skill in installed_skills(project, user=False)
    )
    always_on = (project / "AGENTS.md").read_text(encoding="utf-8")
    system = f"{HOW_TO_ACT}\n\n<available_skills>\n{listing}</available_skills>\n\n# AGENTS.md\n{always_on}"
    conversation.add("system", system)
    click.echo(f"[System]\n{system}")
    conversation.next_turn()


@console.command()
@click.argument("path")
@click.pass_obj
def read(conversation: Conversation, path: str) -> None:
    place = (conversation.project / path).resolve()
    if not (place.is_relative_to(conversation.project) and place.exists()):
        result = f"Error: no such file or directory: {path}"
    elif place.is_dir():
        result = "\n".join(sorted(child.name + "/" * child.is_dir() for child in place.iterdir()))
    else:
        result = place.read_text(encoding="utf-8")
    conversation.call("read_file", {"path": path}, result)


@console.command()
@click.argument("command")
@click.pass_obj
def run(conversation: Conversation, command: str) -> None:
    conversation.call("shell", {"command": command}, "Error: this sandbox runs no commands")


@console.command()
@click.pass_obj
def say(conversation: Conversation) -> None:
    conversation.add("assistant", sys.stdin.read().strip())


@console.command()
@click.pass_context
def end(context: click.Context) -> None:
    context.invoke(say)
    context.obj.next_turn()


if __name__ == "__main__":
    console()
