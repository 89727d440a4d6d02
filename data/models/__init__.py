"""What is stored, as plain values. This is all of `data` that the chat may import."""

from typing import Annotated, TypeAlias

Id: TypeAlias = Annotated[int, "64 bits"]  # one of Discord's
Amount: TypeAlias = Annotated[int, "64 bits"]  # of jetons, or a score
