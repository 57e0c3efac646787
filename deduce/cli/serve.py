"""`deduce serve`."""

import os
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from deduce.model.errors import InputError

HOST = "127.0.0.1"


def command(
    port: Annotated[int, typer.Option("--port", min=0, max=65535, help="0 takes any free port.")] = 8765,
    data: Annotated[
        str | None,
        typer.Option("--data", metavar="FOLDER", envvar="DEDUCE_DATA", help="Where saved games are kept."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page, when run from a terminal.")] = True,
) -> None:
    """Open the workbench: solve, play and edit rules in a browser on this machine."""
    import platformdirs
    import uvicorn

    from deduce.web.app import application

    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Try --port 0."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    folder = Path(data).expanduser() if data else platformdirs.user_data_path("deduce")

    def announce() -> None:
        with suppress(BrokenPipeError):
            print(f"The workbench is at {address}\nGames are saved in {folder}. Ctrl-C stops it.", flush=True)
        if browser and sys.stdout.isatty():
            webbrowser.open(address)

    os.environ["PYTHONSAFEPATH"] = "1"  # workers must not import from the current folder
    os.environ["DEDUCE_COMPILE_ASIDE"] = "1"
    app = application(folder, announce)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=1)).run(
        [listener]
    )
