"""What stops a command, as a message in the user's language."""

import errno
import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from pikprint.cli.showing import show_errors, wording
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Place, Problem, did_you_mean


def usage_problem(error: click.UsageError) -> Problem:
    command = error.ctx.command_path if error.ctx else "pikprint"
    hint: str = tr("`{command} --help` shows what it takes", command=command)
    if isinstance(error, click.NoSuchOption):
        hint = did_you_mean(error.option_name, error.possibilities or ()) or hint
        return Problem(None, tr("there is no option {name}", name=quoted(error.option_name)), hint)
    if isinstance(error, click.NoSuchCommand):
        hint = did_you_mean(error.command_name, error.possibilities or ()) or hint
        return Problem(
            None, tr("there is no command {name}", name=quoted(error.command_name)), hint
        )
    if isinstance(error, click.BadOptionUsage):
        return Problem(Place(error.option_name), tr("the value is missing"), hint)
    if isinstance(error, click.BadParameter) and error.param:
        name = (
            error.param.opts[-1]
            if isinstance(error.param, click.Option)
            else error.param.human_readable_name
        )
        missing = isinstance(error, click.MissingParameter)
        return Problem(
            Place(name),
            tr("the value is missing")
            if missing
            else tr("this needs a whole number within its limits"),
            hint,
        )
    return Problem(
        None,
        tr("there are more words than the command takes; put quotes round what has spaces"),
        hint,
    )


@contextmanager
def explained(ctx: click.Context) -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except PikprintError as error:
        show_errors(error.problems)
        ctx.exit(error.exit_code)
    except click.UsageError as error:
        if wording().code == "en" or isinstance(error, click.exceptions.NoArgsIsHelpError):
            raise
        show_errors([usage_problem(error)])
        ctx.exit(error.exit_code)
    except KeyboardInterrupt:
        click.echo(err=True)
        ctx.exit(128 + signal.SIGINT)
    except UnicodeError:
        message = tr("this terminal's encoding cannot hold a name that is needed")
        show_errors([Problem(None, message, tr("set the variable PYTHONUTF8 to 1, and try again"))])
        ctx.exit(2)
    except MemoryError:
        show_errors(
            [Problem(None, tr("the computer ran out of memory"), tr("print fewer cards at a time"))]
        )
        ctx.exit(2)
    except OSError as error:
        if error.errno == errno.EPIPE:  # The reader has seen enough, which click passes over.
            raise
        # Or Python would try to write what is left once more as it exits.
        sys.stdout = io.StringIO()
        show_errors(
            [Problem(None, tr("the output cannot be written: {error}", error=error.strerror))]
        )
        ctx.exit(2)
