"""Posts requests to one OpenAI-compatible server, with no credentials but those meant for it."""

import os
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from groundgraph.errors import GroundgraphError, InputError

KEY_VARIABLE = "GROUNDGRAPH_JUDGE_API_KEY"
_OPENAI = "https://api.openai.com/v1"
_PATH = "/chat/completions"
_ABOUT_THE_REQUEST = (400, 413, 422)
_SECONDS_TO_CONNECT = 10


class NoReply(Exception):
    """The server is not there, or will serve no request: a wrong key, model or URL, or no quota."""


class Refusal(Exception):
    """The server works, and objects to this request."""

    def __init__(self, cause: str, said: str) -> None:
        super().__init__(cause)
        self.said = said


class Server:
    def __init__(self, url: str, *, retries: int) -> None:
        try:
            import openai
        except ImportError as error:
            raise GroundgraphError('a chat judge needs the llm extra: pip install ".[llm]"') from error
        self.name = server_of(url)
        parts = urlsplit(url)
        # Azure's portal gives the whole address, with the API's version in its query.
        base = parts._replace(path=parts.path.rstrip("/").removesuffix(_PATH), query="", fragment="").geturl()
        query = dict(parse_qsl(parts.query))
        # The OPENAI_* variables are for OpenAI, or for the server that OPENAI_BASE_URL puts in its place.
        is_openai = base == (os.environ.get("OPENAI_BASE_URL") or _OPENAI).rstrip("/")
        shared_key = os.environ.get("OPENAI_API_KEY") if is_openai else None
        self._key = (os.environ.get(KEY_VARIABLE) or shared_key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"the judge's key has a character that no key has; check {KEY_VARIABLE}")
        self._client = openai.AsyncOpenAI(
            base_url=base,
            api_key=self._key or "none",
            default_query=query,
            max_retries=retries,
            # The judge has one deadline for all the rest.
            timeout=openai.Timeout(None, connect=_SECONDS_TO_CONNECT),
            # A redirect would send the evidence to a host that the user never named.
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        self._headers: dict[str, Any] = {}
        if not is_openai:
            own = {
                "Accept": "application/json",
                "Content-Type": "application/json",
                "User-Agent": "groundgraph",
                "Authorization": f"Bearer {self._key or 'none'}",
            }
            ambient = {name.title(): openai.omit for name in self._client.default_headers}
            self._headers = ambient | own
        if self._key and "api-version" in query:
            self._headers["Api-Key"] = self._key

    async def complete(self, body: dict[str, Any]) -> Any:
        """The reply, unchecked. The client retries what may pass, and respects `Retry-After`."""
        import openai

        try:
            return await self._client.post(
                _PATH, cast_to=object, body=body, options={"headers": self._headers}
            )
        except openai.APIStatusError as error:
            # The client finds no message in an error that comes in a list, as Gemini's do.
            said = error.message.partition(" - ")[2] or str(error.body)
            said = said.replace(self._key, "***") if self._key else said
            hint = f" (the key is read from {KEY_VARIABLE})" if error.status_code in (401, 403) else ""
            cause = f"the server answered {error.status_code}{hint}: {said[:300]}"
            raise (
                Refusal(cause, said) if error.status_code in _ABOUT_THE_REQUEST else NoReply(cause)
            ) from None
        except openai.APIConnectionError:
            raise NoReply(f"the server at {self.name} could not be reached") from None
        except (openai.OpenAIError, ValueError, RecursionError):
            raise NoReply("the server's reply is not a chat completion") from None

    async def close(self) -> None:
        await self._client.close()


def server_of(url: str) -> str:
    """The host and port, without any password that the URL holds."""
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return f"{parts.hostname}:{parts.port}" if parts.port else parts.hostname
    except ValueError:
        pass
    raise InputError("a judge is `local`, or a server's base URL such as http://localhost:8080/v1")
