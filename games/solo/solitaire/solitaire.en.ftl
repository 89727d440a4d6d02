name = Peg solitaire
aliases = solitaire, marble solitaire, solo noble, pegs
pitch = Jump a peg over its neighbour to take it off. Can you leave just one?
rules =
    **Aim.** { $but ->
        [dessin] Make the pattern shown, in exactly twelve jumps.
        [case] Leave a single peg, in the hole that you name at the start.
       *[une] Leave a single peg on the board.
    }

    **The start.** All { $plateau ->
        [anglais] 33 holes of the English
       *[francais] 37 holes of the French
    } board are filled, and { $depart ->
        [tire] one peg is removed at random.
       *[libre] you remove one peg.
    } { $but ->
        [dessin] The pattern then appears, and it can always be made.
       *[other] { $depart ->
            [tire] There is always a solution.
           *[libre] { $plateau ->
                [anglais] Every start can be solved.
               *[francais] Only sixteen starts can be solved, and the centre is not one of them: they are marked in gold{ $but ->
                    [case] , and you must choose one
                   *[other] {""}
                }.
            }
        }
    }

    **A jump.** A peg jumps over its neighbour, along a row or a column, into the empty hole just beyond. The peg that was jumped comes off. Never diagonally.

    **A helping hand.** { $indices ->
        [non] There are no hints.
       *[oui] *Hint* looks for a solution and shows its first jump{ $annulations ->
            [0] {""}
           *[other] , or tells you how many jumps to take back
        }; the result says how many hints you took.
    } { $annulations ->
        [0] No jump can be undone: with none left, the game is lost.
       *[other] *Undo* takes back the last jump, up to twenty times a game. With no jump left, you must undo or finish on a loss.
    }

    **A tip.** { $but ->
        [dessin] A peg that is already in the right hole may have to jump, and be replaced.
       *[other] Clear the edges first, and leave no peg stranded behind you.
    }
how_to_type = Type a hole (`d4`), or one or more jumps (`d2-d4 f3-d3`).{ $indices ->
        [oui] {" "}For a hint: `hint`.
       *[other] {""}
    }{ $annulations ->
        [0] {""}
       *[other] {" "}To go back: `undo`.
    }
score = { $score ->
        [one] { $score } peg left
       *[other] { $score } pegs left
    }

option_plateau = Board
    .value = { $value ->
        [anglais] English, 33 holes
       *[francais] French, 37 holes
    }
option_depart = Starting hole
    .value = { $value ->
        [tire] drawn at random
       *[libre] your choice
    }
option_but = Aim
    .value = { $value ->
        [case] finish in a named hole
        [dessin] make a pattern in 12 jumps
       *[une] leave one peg
    }

## Controls

ask_start = Which peg will you remove to start?{ $some ->
        [yes] {" "}Only the starts marked in gold can be solved.
       *[no] {" "}Every start can be solved.
    }
ask_column = In which column?
ask_hole = Which peg will you remove?
ask_last_hole = In which hole will your last peg end?
ask_jump = Which peg jumps, and which way?
ask_stuck = There is no jump left to make. Undo to try something else, or finish the game.
other_hole = Another…
flagged = { $hole } (unsolvable)
give_up_button = Finish

## Narration

removes = { $who } removes the peg at { $hole }.
names = { $who } will try to finish at { $hole }.
jumps = { $who } jumps from { $start } to { $end }: { $left ->
        [one] one peg left
       *[other] { $left } pegs left
    }.
undoes = { $who } takes back the jump from { $start } to { $end }.
gives_up = { $who } stops there.
won = { $aim ->
        [dessin] The pattern is made
        [case] The last peg is in the named hole
       *[une] One peg is left
    }: solved, { $hints }!
lost = { $aim ->
        [dessin] The pattern was not made.
       *[other] { $left ->
            [one] The last peg is not in the named hole.
           *[other] No jump is possible, and { $left } pegs are left.
        }
    }
aim = { $aim ->
        [dessin] Aim: in twelve jumps, leave pegs in the gold-ringed holes and nowhere else.
        [case] Aim: leave one peg, at { $hole }.
       *[une] Aim: leave one peg.
    }
unsolvable = This start cannot be solved: leave as few pegs as you can.
hint_jump = 💡 Jump from { $start } to { $end }: a solution goes that way.
hint_back = 💡 { $hopeless ->
        [yes] This position has no solution.
       *[no] I cannot find a solution from here.
    } { $back ->
        [0] Nor do I see one within reach of your undos.
        [one] There is one if you undo the last jump.
       *[other] There is one if you undo { $back } jumps.
    }

## Refusals

open_first = First remove a peg: give its hole, such as `d3`.
name_first = First name the hole where the last peg will end.
no_such_hole = This board has no hole { $hole }.
start_must_be_solvable = Starting from { $hole }, you cannot finish with a single peg. Possible starts: { $holes }.
end_must_be_reachable = From this start the last peg cannot end at { $hole }. Possible holes: { $holes }.
jump_has_two_holes = Where does the peg at { $hole } go? A jump is written with both its holes, like `d2-d4`.
jump_is_straight = { $jump }: a peg jumps over exactly one hole, along a row or a column.
needs_a_fiche = { $jump }: there is no peg at { $hole }.
needs_a_neighbour = { $jump }: you must jump over a peg, and { $hole } is empty.
needs_an_empty_hole = { $jump }: you must land in an empty hole, and { $hole } is taken.
twelve_jumps = The pattern takes twelve jumps and no more.
not_stuck = You finish only when no jump is left, and you still have one. To resign, use `/leave`.

## Text form and picture

row_line = { $first } to { $last }: { $signs }
pattern_line = Empty holes in the pattern: { $holes }.
holes_line = { $naming ->
        [yes] Possible last holes
       *[no] Starts that can be solved
    }: { $holes }.
jumps_line = Pegs (●): { $left }. { $count ->
        [0] No jump is possible.
       *[other] Possible jumps: { $jumps }.
    }
fiches = { $count ->
        [one] peg
       *[other] pegs
    }
jumps_left = { $count ->
        [one] jump
       *[other] jumps
    }
    to go

## Reasons

why_good_hole = { $naming ->
        [yes] From your start, the last peg can end at { $move }.
       *[no] Starting from { $move } can be solved.
    }
why_bad_hole = Starting from { $move } cannot be solved.
why_undo = I see no solution from here, but there is one if you undo { COUNT($count, "jump") }.
why_stuck = There is no jump left to make.
why_solves = { $move } { $count ->
        [0] solves the puzzle.
       *[other] leads to a solution, which goes on with { $line }.
    }
why_tidy = I see no solution: { $move } is the jump that keeps your pegs closest together.
why_dead_end = After { $move }, { $strands ->
        [yes] the peg at { $hole } has no neighbour and{" "}
       *[no] {""}
    }{ $proven ->
        [yes] no solution is left.
       *[no] I can no longer find a solution.
    }
