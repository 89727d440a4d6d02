title = ### The box of games · { $count ->
        [0] no game fits those choices
        [one] 1 game
       *[other] { $count } games · page { $page }/{ $pages }
    }
facts = { $players } · { $minutes } min · { $nature }
nature = Nature
    .skill = pure skill
    .luck = pure luck
    .mixed = luck and skill
family = { $value ->
        [board] Board and paper games
        [race] Race games
        [cards] Card games
        [dice] Dice games
        [casino] Casino
        [solo] Puzzles and games of skill
       *[any] Every family
    }
players = { $value ->
        [1] Alone
        [other] For { $value } players
       *[any] Any number of players
    }
length = { $value ->
        [short] Up to 10 minutes
        [medium] 10 to 30 minutes
        [long] Over 30 minutes
       *[any] Any length
    }
rules_title = ### { $game }: the rules{ $pages ->
        [1] {""}
       *[other] {" "}({ $page }/{ $pages })
    }
for_players = -# For { $players } players: some rules change with their number.
tradition = **These rules depart from tradition.** The preset *{ $preset }* (`preset:{ $name }`) restores it:
departure = - { $label }: **{ $traditional }**{ $least ->
        [0] {""}
       *[other] , with { $least } players or more
    } (here: { $here })
how_to_type = **Typing**, with `/move`. { $help }
options = **Options**
options_here = **This table's options**
example = -# Below, an example. { $last }
button = Buttons
    .previous = ◀ Previous
    .next = Next ▶
    .surprise = 🎲 Surprise me
    .play = Play
    .robots = 🤖 Play the robots
    .friends = 👥 With others
    .browse = 🖼️ In pictures
menu = Menus
    .board = Board and race games…
    .cards = Cards…
    .dice = { $solo ->
        [yes] Dice and puzzles…
       *[no] Dice…
    }
    .casino = Casino…
front = ### The box · { $count } games
    What will you play?
