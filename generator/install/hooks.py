"""The end-of-turn hook's entry in each host's settings."""

from collections.abc import Collection, Iterator

from ..hosts import HOST_NAMES
from ..hosts.model import Shell, layout_of
from .destination import Destination
from .entries import SettingsEntry
from .plan import Part

CALL = "skillvow hook"
# Each runs the call, and succeeds in silence where skillvow is not installed.
GUARDS: dict[Shell, str] = {
    "posix": "command -v skillvow >/dev/null || exit 0; %s; exit 0",
    "powershell": "try { %s } catch {}; exit 0",
    # sh never reaches the trap. PowerShell applies it to the whole line, and so passes over `eval`.
    "posix-or-powershell": "eval 'command -v skillvow >/dev/null || exit 0'; %s; exit 0; trap {continue}",
    "cmd-or-powershell": 'powershell -NoProfile -Command "try { %s } catch {}; exit 0"',
    # No guard fits around it. A hook that fails stops nothing there.
    "spliced": "%s",
}


def hook_entries(destination: Destination, wanted: Collection[str]) -> Iterator[SettingsEntry]:
    """The entry of each host that can have one. It is wanted for the hosts in `wanted`."""
    for host in HOST_NAMES:
        if hook := layout_of(host).hook:
            hosts = (host,) if host in wanted else ()
            yield from handler_entry(destination, host, hosts, hook.event, f"{CALL} --host {host}")


def handler_entry(
    destination: Destination, host: str, hosts: tuple[str, ...], event: str, call: str, part: Part = "hook"
) -> Iterator[SettingsEntry]:
    """The entry that makes a host run `call` on an event, if it has a file for one."""
    hook, place = layout_of(host).hook, destination.places(host).hook_file
    if hook and place:
        handler = {"type": "command", **{key: GUARDS[shell] % call for key, shell in hook.commands}}
        yield SettingsEntry(
            hosts=hosts,
            part=part,
            file=destination.locate(host, [place])[0],
            keys=("hooks", event),
            value={"hooks": [handler]} if hook.grouped else handler,
            mark=call.partition(" --")[0],
            label="" if part == "hook" else event,
            blank={"version": hook.version} if hook.version else {},
            comments_allowed=hook.comments_allowed,
        )
