ask_double = Throw the dice, or first offer to double the stake, from { $value } to { $doubled } points.
ask_answer = You are doubled. Take, and the game is worth **{ $doubled } points**; drop, and you lose it for **{ COUNT($value, "point") }**.
double_button = Double to { $doubled }
accepte_button = Take at { $doubled }
refuse_button = Drop and lose { $value }

doubles = { $who } doubles to { $value }.
takes = { $who } takes, and owns the cube at { $value }.
drops = { $who } drops.

answer_first = You are doubled: first answer `take` or `drop`.
not_offered = Nobody has doubled you.
not_yours = Your opponent owns the cube: you can only double once you have taken their next double.

centred_line = The cube is in the middle, at 1.
owned_line = { $who } owns the cube, at { $value }.
offered_line = { $who } doubles to { $value }, and waits for the answer.
