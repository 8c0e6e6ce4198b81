import atexit
import gc


def run() -> None:
    """The installed command. A run is short and makes few cycles, so looking for them is mostly waste."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from .cli import main

    main()


if __name__ == "__main__":
    run()
