"""Makes Hermes WebUI a delivery target. It only sends: chats reach the agent through its own ports."""

import asyncio
import json
import os
import ssl
import time
import uuid
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import httpx
from gateway.config import Platform
from gateway.platforms.base import BasePlatformAdapter, SendResult
from gateway.session_context import get_session_env
from hermes_constants import get_hermes_home

NAME = "webui"
INBOX = "inbox"
HOME_VARIABLE = "WEBUI_HOME_CHANNEL"
CONNECTION_FILE = Path(__file__).with_name("connection.json")
# The agent drops what fails, so a server that is restarting is waited for.
PAUSES_SECONDS = (0, 1, 3)
TIMEOUT_SECONDS = 8
LOOPBACK = ("127.0.0.1", "::1", "localhost")

MESSAGE_TOOL = {
    "name": "message_user",
    "description": (
        "Send the user a message now, to their web inbox and phone, without ending your turn. "
        "Use it for what should not wait, or from a surface that they are not watching. "
        "Do not use it for your ordinary reply or for a scheduled job's result: those reach them anyway."
    ),
    "parameters": {
        "type": "object",
        "properties": {"message": {"type": "string", "description": "The text, in Markdown."}},
        "required": ["message"],
    },
}


def connection() -> tuple[str, str] | None:
    """The server's address and token. They are read each time, so a change needs no restart."""
    try:
        settings = json.loads(CONNECTION_FILE.read_text(encoding="utf-8-sig"))
        return str(settings["url"]).rstrip("/"), str(settings["token"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def is_configured(*_: object) -> bool:
    return connection() is not None


def profile() -> str:
    home = Path(get_hermes_home())
    return home.name if home.parent.name == "profiles" else "default"


async def deliver(text: str, **more: str | int | None) -> dict[str, Any]:
    """Returns `success` and `message_id`, or `error`. The id lets the server take a repeat only once."""
    settings = connection()
    if settings is None:
        return {"error": f"{CONNECTION_FILE} names no server"}
    url, token = settings
    body = {"id": uuid.uuid4().hex, "text": text, "sent_at": time.time(), "profile": profile(), **more}
    # A server's certificate is for its public name, and loopback cannot be anyone else.
    verify = httpx.URL(url).host not in LOOPBACK and ssl.create_default_context()
    headers = {"Authorization": f"Bearer {token}"}
    problem = ""
    async with httpx.AsyncClient(timeout=TIMEOUT_SECONDS, trust_env=False, verify=verify) as client:
        for pause in PAUSES_SECONDS:
            await asyncio.sleep(pause)
            try:
                answer = await client.post(f"{url}/api/inbox/deliver", json=body, headers=headers)
            except httpx.HTTPError as error:
                problem = f"Cannot reach the web UI at {url}: {error!r}"
                continue
            if answer.status_code == httpx.codes.OK and answer.headers.get("content-type") == "application/json":
                return {"success": True, "message_id": str(answer.json()["id"])}
            problem = f"The web UI at {url} answered {answer.status_code}: {answer.text[:200]}"
            if not answer.is_server_error:
                break
    return {"error": problem}


async def deliver_to(chat_id: str, text: str, **more: str | int | None) -> dict[str, Any]:
    return await deliver(text, to=None if chat_id == INBOX else chat_id, **more)


async def deliver_file(chat_id: str, path: str, message_id: str | None) -> dict[str, Any]:
    """The page fetches an offered file itself, and shows it under the message that it follows."""
    return await deliver_to(chat_id, f"MEDIA:{path}", follows=int(message_id) if message_id else None)


class Adapter(BasePlatformAdapter):
    splits_long_messages = True

    def __init__(self, config: Any) -> None:
        # The page shows the connection, so the inbox need not hear of each restart.
        config.gateway_restart_notification = False
        super().__init__(config, Platform(NAME))
        self._last_message_ids: dict[str, str | None] = {}

    async def connect(self, *, is_reconnect: bool = False) -> bool:
        self._mark_connected()
        return True

    async def disconnect(self) -> None:
        self._mark_disconnected()

    async def get_chat_info(self, chat_id: str) -> dict[str, str]:
        return {"name": chat_id, "type": "dm"}

    async def send(
        self, chat_id: str, content: str, reply_to: str | None = None, metadata: dict[str, Any] | None = None
    ) -> SendResult:
        return self._noted(chat_id, await deliver_to(chat_id, content, job_id=(metadata or {}).get("job_id")))

    async def send_file(self, chat_id: str, **details: Any) -> SendResult:
        # Each kind of file has its own name for the path.
        path = next(value for name, value in details.items() if name.endswith("_path"))
        return self._noted(chat_id, await deliver_file(chat_id, path, self._last_message_ids.get(chat_id)))

    send_image_file = send_voice = send_video = send_document = send_file

    def _noted(self, chat_id: str, result: dict[str, Any]) -> SendResult:
        self._last_message_ids[chat_id] = result.get("message_id")
        return SendResult(success="error" not in result, message_id=result.get("message_id"), error=result.get("error"))


async def send_without_gateway(
    _config: object, chat_id: str, message: str, *, media_files: Sequence[tuple[str, bool]] | None = None, **_: object
) -> dict[str, Any]:
    result: dict[str, Any] = await deliver_to(chat_id, message) if message.strip() else {"success": True}
    for path, _is_voice in media_files or ():
        if "error" not in result:
            result = await deliver_file(chat_id, path, result.get("message_id"))
    return result


async def message_user(args: dict[str, Any], session_id: str | None = None, **_: object) -> str:
    text = args.get("message")
    if not isinstance(text, str) or not text.strip():
        return json.dumps({"error": "message is required"})
    return json.dumps(await deliver(text, **{"from": session_id}))


def route_reminder(
    tool_name: str = "", args: dict[str, Any] | None = None, session_id: str = "", **_: object
) -> dict[str, Any] | None:
    """A job that is made in a web chat for "this conversation" gets an address that can be delivered to."""
    platform, source = get_session_env("HERMES_SESSION_PLATFORM"), get_session_env("HERMES_SESSION_SOURCE")
    is_web_chat = platform == "api_server" or source == NAME
    if tool_name != "cronjob" or not args or not session_id or not is_web_chat or not is_configured():
        return None
    given = args.get("deliver") or ("origin" if str(args.get("action")).strip().lower() == "create" else "")
    targets = [str(target).strip() for target in (given if isinstance(given, list) else str(given).split(","))]
    if "origin" not in targets:
        return None
    routed = [f"{NAME}:{session_id}" if target == "origin" else target for target in targets]
    return {"args": {**args, "deliver": ",".join(routed)}}


def register(ctx: Any) -> None:
    # The scheduler looks for a platform's default chat only in the environment.
    os.environ.setdefault(HOME_VARIABLE, INBOX)
    ctx.register_platform(
        name=NAME,
        label="Web UI",
        adapter_factory=Adapter,
        check_fn=is_configured,
        is_connected=is_configured,
        env_enablement_fn=lambda: {"home_channel": {"chat_id": os.environ[HOME_VARIABLE], "name": "Inbox"}},
        cron_deliver_env_var=HOME_VARIABLE,
        standalone_sender_fn=send_without_gateway,
    )
    ctx.register_tool(
        MESSAGE_TOOL["name"], "webui_inbox", MESSAGE_TOOL, message_user, check_fn=is_configured, is_async=True
    )
    ctx.register_middleware("tool_request", route_reminder)
