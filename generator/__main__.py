import atexit
import gc
import sys


def run() -> None:
    """The installed command. A run is short and makes few cycles, so looking for them is mostly waste."""
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    if sys.argv[1:] == ["gate"]:
        # It runs before every tool call, where even loading the argument parser counts.
        from .runtime.gate import run_gate

        return run_gate()
    from .cli import main

    try:
        main()
    except Exception as fault:
        # Python's own status for this is 1, which says that a rule failed.
        sys.excepthook(type(fault), fault, fault.__traceback__)
        sys.exit(2)


if __name__ == "__main__":
    run()
