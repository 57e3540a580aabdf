"""Running the `fireside` command without paying for its imports each time.

They take nearly two seconds, and the tests start a great many servers.
"""

import multiprocessing
import os
import sys
import threading

from fireside.cli import main

# Windows cannot fork.
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PROCESSES.set_forkserver_preload([__name__, "fireside.cli.app", "fireside.server.run"])


def start_fireside(arguments, log, env, patch):
    """The command's process, with its output added to the file `log`."""
    # A daemon is ended with the tests, should one of them fail to stop it.
    process = _PROCESSES.Process(target=_run, args=(arguments, log, env, patch), daemon=True)
    process.start()
    return process


def _run(arguments, log, env, patch):
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    # A test may run another copy of the package, such as one with a made-up language.
    if env.get("PYTHONPATH") != os.environ.get("PYTHONPATH"):
        assert patch is None, "only a new Python reads PYTHONPATH, and it would lose the patch"
        os.execve(sys.executable, [sys.executable, "-m", "fireside", *arguments], env)
    os.environ.clear()
    os.environ.update(env)
    if patch:
        patch()
    # A daemon may not have workers of its own.
    multiprocessing.current_process().daemon = False
    try:
        main(arguments)
    finally:
        # As Python would. The threads must first tell the workers to end.
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
