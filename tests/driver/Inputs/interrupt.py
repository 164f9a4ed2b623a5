"""interrupt.py SIGNAL COMMAND...: signal the command once its mock child has written the file pid.

Fails unless the command dies of that signal and the child is gone too.
"""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

number = signal.Signals[sys.argv[1]]
signal.signal(number, signal.SIG_DFL)
process = subprocess.Popen(sys.argv[2:])
pid_file = Path("pid")
while not pid_file.exists():
    assert process.poll() is None, "the command ended before its child started"
    time.sleep(0.01)
child = int(pid_file.read_text())
pid_file.unlink()
process.send_signal(number)
assert process.wait(timeout=30) == -number, process.returncode
assert not os.path.exists(f"/proc/{child}"), "the child is still there"
