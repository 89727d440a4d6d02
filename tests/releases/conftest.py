from tests.bot.conftest import no_error_is_logged  # noqa: F401
