"""What the host chooses, from the environment or a `.env` file."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.core import envfile

# What pasting leaves around a value. `docker run --env-file` keeps even plain quotes.
_WRAPPING = " \t\r\n\xa0\u200b\ufeff\"'“”‘’«»"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///mallette.db", repr=False)
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None
    discord_cdn_url: str | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    shard_count: int | None = Field(default=None, ge=1)
    robot_processes: int = Field(default=1, ge=0)
    robot_tempo: float = Field(default=1, ge=0)
    uci_engine: str | None = None
    clicks_per_second: int = Field(default=20, ge=1)
    requests_per_second: int = Field(default=50, ge=1)
    log_format: Annotated[Literal["text", "json"], BeforeValidator(str.lower)] = "text"
    # No debug level: there, libraries would log hands and seeds.
    log_level: Annotated[Literal["info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    metrics_host: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, given: dict[str, object]) -> dict[str, object]:
        """What is given, or is in the environment, overrides `.env`."""
        given = {name.lower(): value for name, value in envfile.read().items()} | given
        bare = {k: v.strip(_WRAPPING) if isinstance(v, str) else v for k, v in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        token = re.sub(r"(?i)^bot\s+", "", value).strip(_WRAPPING)
        if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
            raise ValueError(
                "a token has only letters, digits, dots, dashes and underscores. Copy it anew."
            )
        return token

    @field_validator("discord_api_url", "discord_gateway_url", "discord_cdn_url")
    @classmethod
    def _has_scheme(cls, value: str | None) -> str | None:
        if value and not re.match(r"(http|ws)s?://[^/]", value):
            raise ValueError("the address must begin with https://, http://, wss:// or ws://")
        return value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if self.shard_ids and not all(0 <= n < (self.shard_count or 0) for n in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and ids from 0 to SHARD_COUNT - 1")
        self.shard_ids = sorted(set(self.shard_ids)) if self.shard_ids else None
        return self
