"""The six letters before an embedded font's name, which must differ for each subset in a file."""

from hashlib import blake2b


def tagged(name: str, *contents: bytes) -> str:
    """The name under a tag that follows from the subset's contents, in place of any tag that it had."""
    digest = blake2b(b"".join(contents), digest_size=6).digest()
    tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
    return f"{tag}+{name[7:] if name[6:7] == '+' else name}"
