"""The entry point of the `tetris` command."""

import sys


def main() -> int:
    try:
        from tetris.engine.interrupts import exit_at_interrupt

        with exit_at_interrupt():
            from tetris import cli
        return cli.main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
