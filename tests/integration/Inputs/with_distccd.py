"""Run a command with DISTCC_HOSTS naming a server on loopback, which logs to distccd.log."""

import os
import socket
import subprocess
import sys
import tempfile
import threading

# The server runs once for each connection, so the port is this program's from first to last.
listener = socket.create_server(("127.0.0.1", 0))
SERVER = ["distccd", "--inetd", "--allow=127.0.0.1", "--log-stderr", "--verbose"]


def serve(folder: str) -> None:
    environment = {**os.environ, "TMPDIR": folder}
    while True:
        with listener.accept()[0] as connection, open("distccd.log", "a") as log:
            subprocess.run(SERVER, stdin=connection, stdout=connection, stderr=log, env=environment)


os.environ["DISTCC_HOSTS"] = f"127.0.0.1:{listener.getsockname()[1]}"
os.environ["DISTCC_FALLBACK"] = "0"
os.environ["DISTCC_DIR"] = os.getcwd()
# Started by root, the server becomes another user, who must be able to reach its folder.
with tempfile.TemporaryDirectory(dir="/tmp") as server_folder:
    os.chmod(server_folder, 0o1777)
    threading.Thread(target=serve, args=[server_folder], daemon=True).start()
    sys.exit(subprocess.call(sys.argv[1:]))
