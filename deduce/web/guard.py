"""Keeps other sites out. Any page that a user visits can send requests to loopback, or point a name at it."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 16 << 20
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def refusal(scope: Scope) -> tuple[int, str] | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not LOOPBACK.fullmatch(host):
        return 403, "The workbench answers only at 127.0.0.1 and localhost."
    followed_link = scope["path"] == "/" and headers.get("sec-fetch-mode") == "navigate"
    foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not followed_link
    if foreign or headers.get("origin", f"http://{host}") != f"http://{host}":
        return 403, "The workbench answers only its own page."
    if "transfer-encoding" in headers:
        return 411, "Give the length of the request."
    if int(headers.get("content-length", 0)) > MAX_BODY:
        return 413, f"A request may hold {MAX_BODY >> 20} MB."
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refused = refusal(scope) if scope["type"] == "http" else None
        app = JSONResponse({"error": refused[1]}, refused[0]) if refused else self._app
        await app(scope, receive, guarded)
