"""A model that says what the test tells it to, and remembers what it was sent."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit

from tests.real_hosts.wires import WIRES, Reply, as_event


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = deque()
        # The body and the headers of each request of the conversation, as text.
        self.requests = []
        self.headers = []
        self.numbers = count(1)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def play(self, *replies):
        self.script = deque(replies)
        self.requests = []

    def answer(self, request, headers):
        if not (request.get("tools") or request.get("input")):
            return Reply("A title")
        self.requests.append(json.dumps(request, ensure_ascii=False))
        self.headers.append(str(headers))
        return self.script.popleft() if self.script else None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        path = urlsplit(self.path).path
        wire = next((wire for ending, wire in WIRES.items() if path.endswith(ending)), None)
        if not wire:
            return self.send(404, "application/json", "{}")
        if not (reply := self.server.answer(json.loads(body), self.headers)):
            error = {"type": "invalid_request_error", "code": 400, "message": "the script has ended"}
            return self.send(400, "application/json", json.dumps({"type": "error", "error": error}))
        events = wire(reply, next(self.server.numbers))
        return self.send(200, "text/event-stream", "".join(map(as_event, events)))

    def do_GET(self):
        # Codex takes this status as the sign to give up WebSockets at once.
        self.send(426 if self.headers["Upgrade"] else 404, "application/json", "{}")

    def send(self, status, kind, text):
        data = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
