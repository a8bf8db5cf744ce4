"""Starts the command line, so that Ctrl-C at any moment ends it quietly."""

import gc
import os
import signal
import sys

INTERRUPTED = 128 + signal.SIGINT


def run() -> None:
    def leave(*_: object) -> None:
        os._exit(INTERRUPTED)

    def interrupt(*_: object) -> None:
        # A library may wrap the interruption in an error of its own, or a destructor swallow it.
        sys.excepthook = leave
        sys.unraisablehook = leave
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    # Most of a short run is importing, which makes many objects and little garbage.
    gc.set_threshold(200_000)
    from pikprint.cli import main

    try:
        main(prog_name="pikprint")
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        gc.freeze()


if __name__ == "__main__":
    run()
