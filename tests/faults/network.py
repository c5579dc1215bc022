"""A bad network on loopback, between one cabinet and the hall's workers."""

import threading
import time
from collections import Counter
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HOST = "127.0.0.1"
FAULTS = {"none": 82, "request dropped": 4, "reply dropped": 4, "delayed": 2, "repeated": 4, "repeated late": 4}
LONGEST_DELAY, LATEST_REPEAT = 1.5, 3


class Network(ThreadingHTTPServer):
    """Passes each call to any worker, and keeps every answer that a worker gave, whether or not it got through."""

    def __init__(self, worker_ports, random):
        super().__init__((HOST, 0), Relay)
        self.worker_ports, self.random = worker_ports, random
        self.stormy, self.cut_until = False, 0
        self.counts, self.answers, self.moves = Counter(), [], 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    @property
    def url(self):
        return f"http://{HOST}:{self.server_port}"

    def choose_fault(self):
        if not self.stormy:
            return "none"
        if time.monotonic() < self.cut_until:
            return "cut off"
        return self.random.choices(list(FAULTS), list(FAULTS.values()))[0]

    def deliver(self, method, path, body, headers):
        """Returns the status and the body, or None if the worker is dead."""
        port = self.random.choice(self.worker_ports)
        with suppress(OSError, HTTPException), closing(HTTPConnection(HOST, port, timeout=10)) as worker:
            worker.request(method, path, body, headers)
            response = worker.getresponse()
            content = response.read()
            self.answers.append((path, body, response.status, content))
            self.moves += b'"Played"' in content
            return response.status, content
        return None

    def handle_error(self, request, client_address):
        """A cabinet may die, or stop waiting, in the middle of a call."""


class Relay(BaseHTTPRequestHandler):
    def do_POST(self):
        network, length = self.server, int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            return
        call, fault = (self.command, self.path, body, dict(self.headers)), network.choose_fault()
        network.counts[fault] += 1
        if fault in ("request dropped", "cut off"):
            return
        if fault == "delayed":
            time.sleep(network.random.uniform(0, LONGEST_DELAY))
        if fault.startswith("repeated"):
            wait = network.random.uniform(0, LATEST_REPEAT) if fault == "repeated late" else 0
            threading.Timer(wait, network.deliver, call).start()
        if (answer := network.deliver(*call)) and fault != "reply dropped":
            self.send_response(answer[0])
            self.send_header("Content-Length", str(len(answer[1])))
            self.end_headers()
            self.wfile.write(answer[1])

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
