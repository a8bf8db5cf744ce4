"""`python -m pikprint.web FOLDER` writes the site."""

import subprocess
from pathlib import Path

import click
from platformdirs import user_cache_path

from pikprint.web.building import build_site
from pikprint.web.downloads import CDN, BuildError

CACHE = user_cache_path("pikprint", appauthor=False) / "site"


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--pictures",
    envvar="PIKPRINT_SITE_PICTURES",
    default=CDN,
    show_default=True,
    show_envvar=True,
    help="A folder or an address that has Pyodide's Pillow, NumPy and OpenCV; or `none`.",
)
@click.option(
    "--cache",
    envvar="PIKPRINT_SITE_CACHE",
    type=click.Path(file_okay=False, path_type=Path),
    default=CACHE,
    show_envvar=True,
    help="Where downloads are kept.",
)
def main(folder: Path, pictures: str, cache: Path) -> None:
    """Write the studio into FOLDER as files that any host can serve."""
    try:
        notes = build_site(folder, cache.resolve(), None if pictures == "none" else pictures)
    except subprocess.CalledProcessError as error:
        raise click.ClickException(f"{Path(error.cmd[0]).name} failed:\n{error.stderr}") from None
    except (BuildError, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo("\n".join(notes))


if __name__ == "__main__":
    main()
