"""Drives Debian's Firefox, which Playwright cannot, over its own Marionette protocol."""

import base64
import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self.receive()
        self.call("NewSession")

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)) not in (b":", b""):
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return (result or {}).get("value")

    def evaluate(self, path, width, function):
        """A window cannot be as narrow as a phone, so the page goes in a frame."""
        frame = path.with_name("frame.html")
        frame.write_text(f'<iframe src="{path.name}" width="{width}" height="800"></iframe>')
        self.call("Navigate", url=frame.as_uri())
        self.call("SwitchToFrame", id=0)
        return self.call("ExecuteScript", script=f"return ({function})()", args=[])

    def pdf(self, path, centimetres):
        self.call("Navigate", url=path.as_uri())
        page = dict(zip(["width", "height"], centimetres, strict=True))
        return base64.b64decode(self.call("Print", page=page, shrinkToFit=False))


@contextmanager
def launch(profile, preferences=None):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "firefox-esr is not on the PATH"
    settings = {"marionette.port": 0} | (preferences or {})
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + 180
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "no Firefox"
                time.sleep(0.1)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), 180) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()
