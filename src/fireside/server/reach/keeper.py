"""Runs a command until its own input closes. That happens however the server ends, even by kill -9.

It is run as a script, and imports nothing of Fireside's.
"""

import os
import subprocess
import sys
import threading


def main() -> None:
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as fault:
        sys.exit(f"it could not be run: {fault.strerror}")

    def end_with_input() -> None:
        os.read(0, 1)
        # Asked politely, cloudflared would wait 30 seconds for its visitors.
        child.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    os._exit(child.wait() != 0)


if __name__ == "__main__":
    main()
