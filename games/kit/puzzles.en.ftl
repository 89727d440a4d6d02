option_annulations = Undos
    .value = { $value ->
        [0] none
       *[other] { $value } a game
    }
option_indices = Hints
    .value = { $value ->
        [non] not allowed
       *[oui] allowed
    }
no_hints = This game is played without hints.
indice_button = 💡 Hint
annuler_button = ↩ Undo ({ $left })
asks_hint = { $who } asks for a hint.
help_line = Hints taken: { $hints }. Undos left: { $undos }.
with_hints = { $hints ->
        [0] without a hint
        [one] with one hint
       *[other] with { $hints } hints
    }
hint_is_shown = The hint for this position is already showing.
no_undo_left = You have no undos left.
nothing_to_undo = There is no move to undo.
hints = { $count ->
        [one] hint
       *[other] hints
    }
solved = Solved!
failed = Lost
