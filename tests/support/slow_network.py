"""A proxy on loopback that delays every byte, as a distant network does."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer

HOST = "127.0.0.1"


def _carry(source, target, seconds):
    def deliver():
        with suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    on_the_way, delivery = SimpleQueue(), threading.Thread(target=deliver, daemon=True)
    delivery.start()
    with suppress(OSError):
        while data := source.recv(65536):
            on_the_way.put((time.monotonic() + seconds, data))
    on_the_way.put(None)
    delivery.join()


@contextmanager
def slow_network(port, round_trip_seconds):
    """Gives an address that leads to `port`."""

    class Relay(BaseRequestHandler):
        def handle(self):
            time.sleep(round_trip_seconds)  # This is the time that TCP's handshake would take.
            with suppress(OSError), socket.create_connection((HOST, port)) as far:
                for end in (self.request, far):
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                outward = (self.request, far, round_trip_seconds / 2)
                threading.Thread(target=_carry, args=outward, daemon=True).start()
                _carry(far, self.request, round_trip_seconds / 2)

    with ThreadingTCPServer((HOST, 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://{HOST}:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()
