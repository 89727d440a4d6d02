"""What Discord takes for a message or a form."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


class Refused(Exception):
    """An HTTP status, with Discord's own error code."""

    def __init__(self, status: int, code: int, message: str = "Refused") -> None:
        self.status, self.body = status, {"code": code, "message": message}


def well_formed(*conditions: object) -> None:
    if not all(conditions):
        raise Refused(400, 50035, "Invalid Form Body")


def fits(text: str | None, most: int, least: int = 1) -> bool:
    """Discord trims a text before it looks whether it is empty."""
    return least <= len((text or "").strip()) and len(text or "") <= most


def check_message(content: str, rows: list[Json], files: list[Json]) -> None:
    if not (content.strip() or rows or files):
        raise Refused(400, 50006, "Cannot send an empty message")
    controls = [control for row in rows for control in row["components"]]
    ids = [control["custom_id"] for control in controls if "custom_id" in control]
    well_formed(
        len(content) <= 2000,
        len(files) <= 10,
        all(fits(file.get("description"), 1024, least=0) for file in files),
        len(rows) <= 5,
        all(1 <= sum(map(_width, row["components"])) <= 5 for row in rows),
        all(fits(each, 100) for each in ids),
        len(set(ids)) == len(ids),
        all(_is_menu(each) if "options" in each else _is_button(each) for each in controls),
    )


def check_form(form: Json) -> None:
    fields = form["components"]
    well_formed(fits(form["title"], 45), fits(form["custom_id"], 100), 1 <= len(fields) <= 5)
    for field in fields:
        box = field["component"]
        most = box.get("max_length", 4000)
        well_formed(
            fits(field["label"], 45),
            fits(box.get("placeholder"), 100, least=0),
            1 <= most <= 4000,
            fits(box.get("value"), most, least=0),
        )


def _width(control: Json) -> int:
    return 5 if "options" in control else 1


def _is_button(button: Json) -> bool:
    return fits(button.get("label"), 80, least=0 if button.get("emoji") else 1)


def _is_menu(menu: Json) -> bool:
    options = menu["options"]
    return (
        1 <= len({each["value"] for each in options}) == len(options) <= 25
        and fits(menu.get("placeholder"), 150, least=0)
        and sum(bool(each.get("default")) for each in options) <= menu.get("max_values", 1)
        and all(fits(each["label"], 100) and fits(each["value"], 100) for each in options)
        and all(fits(each.get("description"), 100, least=0) for each in options)
    )
