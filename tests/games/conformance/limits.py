"""What Discord accepts of a prompt."""

from games.core import Form, Menu
from games.core.controls.prompt import MAX_ID, MENU_CHOICES, ROW_BUTTONS, ROWS


def check_fits(prompt, say):
    assert 0 < len(say(prompt.ask)) <= 400
    assert prompt.holding is None or say(prompt.holding)
    assert 0 < len(prompt.rows) <= ROWS
    ids = []
    for row in prompt.rows:
        assert 0 < len(row) <= ROW_BUTTONS
        for control in row:
            ids.append(control.id)
            if isinstance(control, Menu):
                assert len(row) == 1
                assert 0 < len(control.choices) <= MENU_CHOICES
                assert 0 < len(say(control.label)) <= 150
                assert all(0 < len(say(choice.label)) <= 100 for choice in control.choices)
                ids += (choice.id for choice in control.choices)
                continue
            assert 0 < len(say(control.label)) <= 80
            if isinstance(control, Form):
                assert len(say(control.label)) <= 45
                assert 0 < len(control.fields) <= 5
                for field in control.fields:
                    assert 0 < len(say(field.label)) <= 45
                    assert len(say(field.example)) <= 100
    assert len(set(ids)) == len(ids), f"two controls share an id: {ids}"
    assert all(0 < len(control_id) <= MAX_ID for control_id in ids)
