"""Finds the chat that a Telegram bot should write to."""

from dataclasses import dataclass

from tantalus import worker
from tantalus.domain.errors import NotConfiguredError
from tantalus.domain.failures import Failure
from tantalus.domain.settings import Settings
from tantalus.domain.text import one_line
from tantalus.fetch.transport import Transport
from tantalus.fetch.values import Request
from tantalus.words import Phrase

TIMEOUT_S = 10


@dataclass(frozen=True, slots=True)
class ChatSearch:
    chat_id: str = ""
    name: str = ""
    error: str = ""


async def find_chat(transport: Transport, settings: Settings) -> ChatSearch:
    token = settings.secret("TELEGRAM_TOKEN")
    if not token:
        raise NotConfiguredError(Phrase("find_chat.no_bot"), hint=Phrase("find_chat.set_the_token"))
    reply = await transport.call_endpoint(Request(f"https://api.telegram.org/bot{token}/getUpdates"), TIMEOUT_S)
    if isinstance(reply, Failure):
        return ChatSearch(error=reply.message)
    if reply.status != 200:
        return ChatSearch(error=Phrase("find_chat.status", status=reply.status))
    try:
        for update in reversed((await worker.parse_json(reply.body))["result"]):
            if post := update.get("message") or update.get("channel_post") or update.get("my_chat_member"):
                chat = post["chat"]
                return ChatSearch(str(chat["id"]), one_line(chat.get("title") or chat.get("first_name") or ""))
    except (worker.LimitError, LookupError, TypeError, AttributeError):
        return ChatSearch(error=Phrase("find_chat.unreadable"))
    return ChatSearch(error=Phrase("find_chat.nobody"))
