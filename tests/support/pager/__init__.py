"""A messenger made of files. Each `pager/in/*.txt` is a message to the agent, and `pager/out.jsonl` is what the agent sends."""

import asyncio
import json
import os
import uuid
from pathlib import Path

from gateway.config import Platform
from gateway.platforms.base import BasePlatformAdapter, MessageEvent, SendResult

CHAT = "beeper"
POLL_SECONDS = 0.1


def folder() -> Path:
    return Path(os.environ["HERMES_HOME"]) / "pager"


def deliver(chat_id: str, text: str) -> str:
    folder().mkdir(exist_ok=True)
    with (folder() / "out.jsonl").open("a") as out:
        out.write(json.dumps({"chat": chat_id, "text": text}) + "\n")
    return uuid.uuid4().hex


class Pager(BasePlatformAdapter):
    def __init__(self, config):
        super().__init__(config, Platform("pager"))
        self._listener = None

    async def connect(self, *, is_reconnect=False) -> bool:
        self._listener = asyncio.create_task(self._listen())
        self._mark_connected()
        return True

    async def disconnect(self) -> None:
        if self._listener:
            self._listener.cancel()

    async def get_chat_info(self, chat_id: str) -> dict:
        return {"name": chat_id, "type": "dm"}

    async def send(self, chat_id, content, reply_to=None, metadata=None) -> SendResult:
        return SendResult(success=True, message_id=deliver(chat_id, content))

    async def _listen(self) -> None:
        source = self.build_source(chat_id=CHAT, user_id="owner")
        while True:
            for file in sorted(folder().glob("in/*.txt")):
                event = MessageEvent(text=file.read_text(), source=source, message_id=file.stem)
                file.unlink()
                await self.handle_message(event)
            await asyncio.sleep(POLL_SECONDS)


async def send_outside_gateway(config, chat_id, message, **options) -> dict:
    return {"success": True, "message_id": deliver(chat_id, message)}


def register(ctx) -> None:
    ctx.register_platform(
        name="pager",
        label="Pager",
        adapter_factory=Pager,
        check_fn=lambda: True,
        is_connected=lambda config: True,
        env_enablement_fn=lambda: {"home_channel": {"chat_id": CHAT, "name": CHAT}},
        allowed_users_env="PAGER_ALLOWED_USERS",
        cron_deliver_env_var="PAGER_HOME_CHANNEL",
        standalone_sender_fn=send_outside_gateway,
    )
