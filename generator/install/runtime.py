"""The runtime's entries in each host's settings: the server, and the gate."""

from collections.abc import Collection, Iterator

from ..hosts import HOST_NAMES
from ..hosts.model import layout_of
from ..pack.languages import TEMPLATE_ROOT
from .destination import Destination
from .entries import SettingsEntry
from .hooks import handler_entry

GATE_CALL = "skillvow gate"


def runtime_entries(destination: Destination, wanted: Collection[str]) -> Iterator[SettingsEntry]:
    """Every host's entries. They are wanted for the hosts in `wanted`."""
    for host in HOST_NAMES:
        runtime, places = layout_of(host).runtime, destination.places(host)
        hosts = (host,) if host in wanted else ()
        yield SettingsEntry(
            hosts=hosts,
            part="runtime",
            file=destination.locate(host, places.server_files)[0],
            keys=(runtime.servers_key,),
            name="skillvow",
            value=runtime.server,
            label="server",
            blank=runtime.blank,
            comments_allowed=runtime.comments_allowed,
        )
        for event in runtime.gate_events:
            yield from handler_entry(destination, host, hosts, event, GATE_CALL, part="runtime")
        if places.plugin_file:
            plugin = TEMPLATE_ROOT / "runtime" / f"{host}-gate.js"
            yield SettingsEntry(
                hosts=hosts,
                part="runtime",
                file=destination.locate(host, [places.plugin_file])[0],
                keys=(),
                value=plugin.read_text(encoding="utf-8"),
                label="gate",
            )
