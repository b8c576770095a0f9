"""Links, e-mail addresses and handles: the parts of a post that point somewhere and say nothing."""

import re

LINK = r"(?:https?://|www\.)\S+"

LINK_OR_EMAIL = re.compile(
    r"(?:https?://|www\.)[!-~]++"
    r"|(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[a-z]{2,}+)++"
    r"|(?<![\w.-])(?:[\w-]{1,63}+\.){1,6}(?:(?:com|org|net|edu|gov|info|io|ly|tv|gg|uk)\b|[a-z]{2,6}(?=/))"
    r"(?:/[!-~]*+)?",
    re.ASCII | re.IGNORECASE,
)
HANDLE = re.compile(r"(?<![\w@])@\w++(?:\.\w++)*+|(?<![\w/])/?u/[\w-]++", re.ASCII)
_REPOST = r"^RT @\w++:?|^@\w++:"
ADDRESS = re.compile(f"{_REPOST}|{LINK_OR_EMAIL.pattern}|{HANDLE.pattern}", LINK_OR_EMAIL.flags)
_SIGN_OF_ADDRESS = re.compile(r"[@/]|\.[a-zA-Z]")


def with_addresses_blanked(text: str) -> str:
    """The text with spaces over each link, e-mail address and handle, so that offsets still hold."""
    return ADDRESS.sub(lambda address: " " * len(address[0]), text)


def without_addresses(text: str) -> str:
    """The text with a space in place of each link, e-mail address and handle."""
    return ADDRESS.sub(" ", text) if _SIGN_OF_ADDRESS.search(text) else text
