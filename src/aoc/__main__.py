"""The process behind `aoc` and `python -m aoc`."""

import gc


def main() -> None:
    """Run the command line once, and exit."""
    # A run is short and makes no garbage in cycles. Looking for some among click's objects,
    # on import and again on exit, would take longer than solving a real input.
    gc.disable()
    try:
        from aoc.cli import cli

        gc.freeze()
        cli()
    except KeyboardInterrupt:  # Before click was there to catch it.
        raise SystemExit("Aborted!") from None


if __name__ == "__main__":
    main()
