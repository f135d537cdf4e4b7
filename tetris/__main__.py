"""The entry point of the `tetris` command."""

import sys


def main() -> int:
    try:
        from tetris.engine.interrupts import exit_at_interrupt

        with exit_at_interrupt():
            from tetris.app.cli.main import main as run_command
        return run_command()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
