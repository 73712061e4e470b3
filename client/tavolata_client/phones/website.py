"""The Website answers HTTP: the page, its files and its WebSocket, for this site's own pages only."""

import asyncio
import gzip
import re
import socket
import time
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from tavolata.protocol.rate_limit import RateLimiter
from tavolata_client.base.translations import Translator, t
from tavolata_client.phones.conversation import Conversation, preferred_language
from tavolata_client.phones.files import PageFiles, ServedFile
from tavolata_client.phones.gateway import Gateway
from tavolata_client.phones.tab import Tab

HELLO_SECONDS = 10.0
KEEP_ALIVE_SECONDS = 20.0
CLOSING_SECONDS = 1.0
MOST_FRAME_BYTES = 128 << 10
"""A message past this ends its socket, so the polite limit is far below."""
REQUEST_BURST, REQUESTS_A_SECOND = 2000, 200
SOCKET_WEIGHT = 10
_OWN_HOST = re.compile(
    r"(\d{1,3}(\.\d{1,3}){3}|[a-z0-9-]+|[a-z0-9.-]+\.(local|test|lan|internal|home\.arpa))(:\d{1,5})?", re.ASCII
)
"""No site on the internet can have one of these names, and so none can point its own name at the gateway."""
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_FOR_GOOD = "public, max-age=31536000, immutable"


class Website:
    def __init__(self, gateway: Gateway, files: PageFiles) -> None:
        self._gateway, self._files = gateway, files
        self._requests = RateLimiter[str](REQUEST_BURST, REQUESTS_A_SECOND)
        self._connections: dict[asyncio.BaseTransport, str] = {}
        self._asking: set[asyncio.BaseTransport | None] = set()

    async def serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard])
        root = f"/v/{self._files.version}"
        app.router.add_get("/", self._index)
        app.router.add_get("/socket", self._socket)
        app.router.add_get(root + "/picture/{width:[0-9]{1,5}}/{name:.+}", self._picture)
        app.router.add_get(root + "/{name:.+}", self._file)
        runner = web.AppRunner(app, access_log=None, keepalive_timeout=KEEP_ALIVE_SECONDS)
        await runner.setup()
        assert runner.server
        loop = asyncio.get_running_loop()
        while True:
            try:
                accepted, (address, _) = await loop.sock_accept(listener)
                transport, _ = await loop.connect_accepted_socket(runner.server, accepted)
            except OSError:
                await asyncio.sleep(0.1)
            else:
                self._count(transport, address)

    def _count(self, transport: asyncio.Transport, address: str) -> None:
        """Past a limit, the oldest connection that asks for nothing is closed. A browser just opens another."""
        self._connections = {one: place for one, place in self._connections.items() if not one.is_closing()}
        limits, everyone = self._gateway.limits, list(self._connections)
        own = [one for one, place in self._connections.items() if place == address]
        self._connections[transport] = address
        for rivals, most in ((own, limits.connections_each), (everyone, limits.connections)):
            if len(rivals) > most:
                next((one for one in rivals if one not in self._asking), transport).close()
                return

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host, address, now = request.headers.get("Host", "").lower(), request.remote or "", time.monotonic()
        is_socket, limits = request.path == "/socket", self._gateway.limits
        origin = request.headers.get("Origin", "" if is_socket else f"http://{host}").lower()
        if not _OWN_HOST.fullmatch(host) or origin != f"http://{host}":
            return _refusal(request, 403, "wrong_site")
        if self._requests.wait(address, now):
            return _refusal(request, 429, "too_many_requests")
        self._requests.spend(address, now, SOCKET_WEIGHT if is_socket else 1)
        own = sum(self._connections.get(one) == address for one in self._asking if one)
        if own >= limits.connections_each or len(self._asking) >= limits.connections:
            return _refusal(request, 503, "too_many_connections")
        self._asking.add(transport := request.transport)
        try:
            response = await handler(request)
        except web.HTTPNotFound:
            return _refusal(request, 404, "not_found")
        finally:
            self._asking.discard(transport)
        if not response.prepared:
            response.headers.update(_safety(_POLICY.format(host=host)))
        return response

    async def _index(self, request: web.Request) -> web.Response:
        return _response(request, self._files.index, "no-store")

    async def _file(self, request: web.Request) -> web.Response:
        return _response(request, await self._files.file(request.match_info["name"]), _FOR_GOOD)

    async def _picture(self, request: web.Request) -> web.Response:
        picture = await self._files.picture(request.match_info["name"], int(request.match_info["width"]))
        return _response(request, picture, _FOR_GOOD)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        line = web.WebSocketResponse(
            max_msg_size=MOST_FRAME_BYTES, compress=False, autoping=False, timeout=CLOSING_SECONDS
        )
        await line.prepare(request)
        tab = Tab(line, request.remote or "", _language_of(request))
        conversation = Conversation(self._gateway, tab, self._files.version)
        writing = asyncio.create_task(tab.keep_writing())
        transport = request.transport
        try:
            with suppress(TimeoutError):
                await self._listen(line, conversation)
        finally:
            conversation.leave_phone()
            writing.cancel()
            if transport:  # A peer that reads nothing would otherwise keep its connection for good.
                asyncio.get_running_loop().call_later(2 * CLOSING_SECONDS, transport.abort)
        with suppress(TimeoutError, ConnectionError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await tab.flush()
                await line.close()
        return line

    async def _listen(self, line: web.WebSocketResponse, conversation: Conversation) -> None:
        hello_by = time.monotonic() + HELLO_SECONDS
        while not conversation.is_flooding and (conversation.hello or time.monotonic() < hello_by):
            frame = await line.receive(self._gateway.limits.dark_seconds if conversation.hello else HELLO_SECONDS)
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG):
                if getattr(frame.data, "code", None) == WSCloseCode.MESSAGE_TOO_BIG:
                    conversation.hear_too_much()
                return
            conversation.hear(frame.data if frame.type in (WSMsgType.TEXT, WSMsgType.BINARY) else '{"type":"ping"}')
            await asyncio.sleep(0)  # Frames that have piled up must not keep the loop from other phones.


def _language_of(request: web.Request) -> str:
    return preferred_language(request.headers.get("Accept-Language", ""))


def _safety(policy: str) -> dict[str, str]:
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cross-Origin-Resource-Policy": "same-origin",
    }


def _refusal(request: web.Request, status: int, why: str) -> web.Response:
    with Translator(_language_of(request)).in_use():
        return web.Response(status=status, text=t(f"phone_gateway.{why}"), headers=_safety("default-src 'none'"))


def _response(request: web.Request, file: ServedFile | None, caching: str) -> web.Response:
    if file is None:
        raise web.HTTPNotFound
    headers = {"Content-Type": file.content_type, "Cache-Control": caching, "Vary": "Accept-Encoding"}
    if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.body, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(file.body) if file.gzipped else file.body, headers=headers)
