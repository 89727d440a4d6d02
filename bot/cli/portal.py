"""The application's settings in Discord's developer portal."""

from contextlib import suppress
from typing import Any

import discord

from bot.chat.gateway.invite import PERMISSIONS, RIGHTS, SCOPES, install_link
from bot.chat.interactions import installs


def faults(application: discord.AppInfo) -> list[str]:
    """What silently keeps the bot from working, or breaks Discord's terms."""
    found = []
    if application.interactions_endpoint_url:
        found.append(
            "Discord sends commands and clicks elsewhere. In the developer portal, "
            "under General Information, empty Interactions Endpoint URL."
        )
    if application.bot_require_code_grant:
        found.append(
            "The invite link will not work. In the developer portal, under Bot, "
            "switch off Requires OAuth2 Code Grant."
        )
    if lack := _add_app_lacks(application):
        found.append(
            f"Discord's Add App button installs the commands without {lack}. `mallette setup` "
            "mends that; or in the developer portal, under Installation, give Guild Install "
            f"the scopes {' and '.join(SCOPES)}, with {', '.join(RIGHTS.values())}."
        )
    if not application.privacy_policy_url:
        found.append(
            "Discord requires a privacy policy. Publish docs/privacy.md, and in the developer "
            "portal, under General Information, give its address as Privacy Policy URL. "
            "/help links to it from the bot's next start."
        )
    return found


def user_install(client: discord.Client) -> str:
    """Either way is sound: it is the host's choice."""
    if installs.is_allowed(client.application):
        return f"Members can play in friends' and group DMs, once they open {install_link(client)}"
    return (
        "Members cannot play in friends' or group DMs. To let them, tick User Install in the "
        "developer portal, under Installation, and start the bot again."
    )


async def mend_add_app(application: discord.AppInfo) -> discord.AppInfo | None:
    """Have the Add App button invite the bot. Returns the application if that changed it."""
    if params := _add_app_lacks(application) and _install_params(application):
        rights = params.permissions | PERMISSIONS
        changes: dict[str, Any] = {
            "guild_install_scopes": list(SCOPES),
            "guild_install_permissions": rights,
        }
        if installs.is_allowed(application):  # the setting is replaced whole
            changes["user_install_scopes"] = ["applications.commands"]
        if application.install_params:  # the older form of the same setting
            changes |= {"install_params_scopes": list(SCOPES), "install_params_permissions": rights}
        with suppress(discord.HTTPException):  # `faults` then says how to do it by hand
            return await application.edit(**changes)
    return None


def _add_app_lacks(application: discord.AppInfo) -> str | None:
    """A private bot has no such button, and a custom link is the host's own affair."""
    params = _install_params(application)
    if params is None or application.custom_install_url or not application.bot_public:
        return None
    if "bot" not in params.scopes:
        return "the bot"
    enough = params.permissions.administrator or params.permissions >= PERMISSIONS
    return None if enough else "the permissions that the bot needs"


def _install_params(application: discord.AppInfo) -> discord.AppInstallParams | None:
    config = application.guild_integration_config
    return (config and config.oauth2_install_params) or application.install_params
