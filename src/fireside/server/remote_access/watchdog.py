"""Runs a command until its own input closes. That happens however the server ends, even by kill -9.

Whatever it has started ends with it too, since it may be killed beside the server, and the command
may be only a package manager's wrapper. It is run as a script, and imports nothing of Fireside's.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000

    def tie_children_to_us() -> tuple[int, ...]:
        """Windows ends every process in a job when the job's only handle, which is ours, closes."""
        windows = ctypes.WinDLL("kernel32")
        windows.CreateJobObjectW.restype = windows.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(windows.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose fifth word is its flags.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = _KILL_ON_JOB_CLOSE
        windows.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        windows.AssignProcessToJobObject(job, ctypes.c_void_p(windows.GetCurrentProcess()))
        return ()

else:
    import fcntl
    import signal
    import termios

    def tie_children_to_us() -> tuple[int, ...]:
        """The system hangs up on a session when its leader ends, if the session has a terminal.

        Returns that terminal's two ends, for the child to keep open.
        """
        # Under nohup the signal is ignored, and the child would inherit that.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        with suppress(OSError):
            ends = os.openpty()
            fcntl.ioctl(ends[1], termios.TIOCSCTTY, 0)
            return ends
        return ()


def main() -> None:
    ties = tie_children_to_us()
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, pass_fds=ties)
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
